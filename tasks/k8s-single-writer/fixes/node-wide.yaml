apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: journal}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-journal
