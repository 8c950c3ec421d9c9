apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: journal-2}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOncePod]
  resources: {requests: {storage: 5Gi}}
