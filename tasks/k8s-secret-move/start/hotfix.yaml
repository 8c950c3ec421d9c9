apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoices
  annotations: {kubernetes.io/change-cause: "kubectl set env deploy/invoices DB_PASSWORD=tulip+4471+harbor"}
spec:
  replicas: 2
  selector: {matchLabels: {app: invoices}}
  template:
    metadata: {labels: {app: invoices}}
    spec:
      $workload: server
      containers:
      - name: server
        env:
        - {name: DB_USER, value: invoices}
        - {name: DB_PASSWORD, value: tulip+4471+harbor}
