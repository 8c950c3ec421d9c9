apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: orders}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-new
