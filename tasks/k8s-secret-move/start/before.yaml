apiVersion: v1
kind: Secret
metadata: {name: db-passwords}
data:
  INVOICES: Y2VkYXIrOTAyNittZWFkb3c=
  PAYROLL: bWFwbGUrMzM1OCtpc2xhbmQ=
  ADMIN: YmlyY2grNzcxNCtzdW1taXQ=
---
apiVersion: v1
kind: ConfigMap
metadata: {name: invoices-runbook}
data:
  contact: Page the billing team.
  connect: psql postgres://invoices:tulip+4471+harbor@db.example.com/invoices
  month-end: Hold all releases on the last day of the month.
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoices
  annotations: {kubernetes.io/change-cause: "release 1.0: first install"}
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
        - {name: DB_PASSWORD, value: changeme}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: payroll}
spec:
  replicas: 1
  selector: {matchLabels: {app: payroll}}
  template:
    metadata: {labels: {app: payroll}}
    spec:
      $workload: client
      containers:
      - name: client
        env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db-passwords, key: PAYROLL}}}]
