apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  annotations: {kubernetes.io/change-cause: "first release"}
spec:
  replicas: 4
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway}}
    spec: {$workload: server}
