apiVersion: v1
kind: Pod
metadata: {name: newcomer}
spec:
  $workload: client
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: "${node:3}"}
