apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-pages"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/pages", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
