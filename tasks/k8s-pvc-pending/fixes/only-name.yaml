apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads}
spec:
  storageClassName: ${namespace}-shared
  accessModes: [ReadWriteMany]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-uploads
