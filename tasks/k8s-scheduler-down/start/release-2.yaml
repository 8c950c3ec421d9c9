apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoices
  annotations: {kubernetes.io/change-cause: Release 2 with a memory request}
spec:
  replicas: 1
  selector: {matchLabels: {app: invoices}}
  template:
    metadata: {labels: {app: invoices}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: RELEASE, value: "2"}]
        resources: {requests: {memory: 32Mi}}
