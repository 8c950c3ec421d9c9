apiVersion: v1
kind: ConfigMap
metadata: {name: mail, labels: {owner: platform}}
data:
  RELAY_HOST: relay.example.com
  RELAY_PORT: "587"
  SMTP_SANDBOX_HOST: sandbox.example.com
  SMTP_SANDBOX_PORT: "2525"
  SENDER: hello@example.com
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: newsletter
  annotations: {kubernetes.io/change-cause: "follow the platform conventions"}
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
        - {name: SMTP_HOST, valueFrom: {configMapKeyRef: {name: mail, key: RELAY_HOST}}}
        - {name: SMTP_PORT, valueFrom: {configMapKeyRef: {name: mail, key: RELAY_PORT}}}
        - {name: SENDER, valueFrom: {configMapKeyRef: {name: mail, key: SENDER}}}
