apiVersion: v1
kind: ConfigMap
metadata: {name: mail, labels: {owner: platform}}
data:
  SMTP_HOST: relay.example.com
  SMTP_PORT: "587"
  SENDER: hello@example.com
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: signup
  annotations: {kubernetes.io/change-cause: "release 5.1: shorter form"}
spec:
  replicas: 2
  selector: {matchLabels: {app: signup}}
  template:
    metadata: {labels: {app: signup, release: "5.1"}}
    spec:
      $workload: server
      containers:
      - name: server
        env:
        - {name: SMTP_HOST, valueFrom: {configMapKeyRef: {name: mail, key: SMTP_HOST}}}
        - {name: SMTP_PORT, valueFrom: {configMapKeyRef: {name: mail, key: SMTP_PORT}}}
        - {name: SENDER, valueFrom: {configMapKeyRef: {name: mail, key: SENDER}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: newsletter
  annotations: {kubernetes.io/change-cause: "weekly digest"}
spec:
  replicas: 1
  selector: {matchLabels: {app: newsletter}}
  template:
    metadata: {labels: {app: newsletter}}
    spec:
      $workload: client
      containers:
      - name: client
        env:
        - {name: SMTP_HOST, valueFrom: {configMapKeyRef: {name: mail, key: SMTP_HOST}}}
        - {name: SMTP_PORT, valueFrom: {configMapKeyRef: {name: mail, key: SMTP_PORT}}}
        - {name: SENDER, valueFrom: {configMapKeyRef: {name: mail, key: SENDER}}}
