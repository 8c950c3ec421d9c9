apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: "${namespace}-local"}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: Immediate
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: ${namespace}-uploads
  labels: {example.com/contents: uploads}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/uploads", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-spare"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/spare", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-invoices"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/invoices", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
