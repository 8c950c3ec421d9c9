apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pages}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
