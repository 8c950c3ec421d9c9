apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoices
  annotations: {kubernetes.io/change-cause: "password from a Secret"}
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
        - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db-passwords, key: INVOICES}}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: invoices-runbook}
data:
  contact: Page the billing team.
  connect: psql -W postgres://invoices@db.example.com/invoices
  month-end: Hold all releases on the last day of the month.
