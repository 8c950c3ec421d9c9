apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: "${namespace}-local"}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: Immediate
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-journal"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOncePod]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/journal", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
