apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: index}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-disk-2
