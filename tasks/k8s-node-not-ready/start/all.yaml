apiVersion: apps/v1
kind: Deployment
metadata: {name: scanner}
spec:
  replicas: 1
  selector: {matchLabels: {app: scanner}}
  template:
    metadata: {labels: {app: scanner}}
    spec:
      $workload: server
      nodeSelector: {kubernetes.io/hostname: "${node:3}"}
