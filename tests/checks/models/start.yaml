{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: live, other: test}}
---
{apiVersion: v1, kind: Secret, metadata: {name: key}, stringData: {KEY: opensesame, OLD: swordfish}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - {name: first, image: "busybox:1.37", command: [sleep, 1d], envFrom: [{secretRef: {name: key}}], volumeMounts: [{name: conf, mountPath: /conf}]}
      - {name: second, image: "busybox:1.37", command: [sleep, 1d], envFrom: [{secretRef: {name: key}}], volumeMounts: [{name: conf, mountPath: /conf/mode, subPath: mode}]}
      volumes: [{name: conf, configMap: {name: settings}}, {name: empty, emptyDir: {}}]
---
# The start has to come to rest with these three.
apiVersion: v1
kind: Pod
metadata: {name: tainted}
spec: {$workload: client, nodeSelector: {node-role.kubernetes.io/control-plane: ""}}
---
apiVersion: v1
kind: Pod
metadata: {name: lonely}
spec:
  $workload: client
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: none}}}]
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: unbound}
spec:
  containers: [{name: only, image: "busybox:1.37", command: [sleep, 1d]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
