# A hostPath volume makes its folder, but leaves it to root. A local volume honours fsGroup, but needs the folder to be there.
# So the first is mounted once, and the second is the task's.
apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-prepare"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/notes", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-notes"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  local: {path: "/var/local/k8s-practice/${namespace}/notes"}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
