apiVersion: v1
kind: Pod
metadata: {name: prepare}
spec:
  $workload: client
  containers:
  - name: client
    volumeMounts: [{name: disk, mountPath: /disk}]
  volumes: [{name: disk, persistentVolumeClaim: {claimName: prepare}}]
