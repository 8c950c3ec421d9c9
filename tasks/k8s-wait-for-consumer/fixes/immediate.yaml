apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: "${namespace}-local"}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: Immediate
