apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-new"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/new", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
