apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteMany]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-uploads
