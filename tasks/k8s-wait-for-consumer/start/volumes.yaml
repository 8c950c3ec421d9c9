apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: "${namespace}-local"}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-disk-1"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/disk-1", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:1}"]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: "${namespace}-disk-2"}
spec:
  storageClassName: ${namespace}-local
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  hostPath: {path: "/var/local/k8s-practice/${namespace}/disk-2", type: DirectoryOrCreate}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: ["${worker:2}"]}]
