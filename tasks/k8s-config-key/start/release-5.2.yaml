apiVersion: apps/v1
kind: Deployment
metadata:
  name: signup
  annotations: {kubernetes.io/change-cause: "release 5.2: welcome mail"}
spec:
  replicas: 2
  selector: {matchLabels: {app: signup}}
  template:
    metadata: {labels: {app: signup, release: "5.2"}}
    spec:
      $workload: server
      containers:
      - name: server
        env:
        - {name: SMTP_HOST, valueFrom: {configMapKeyRef: {name: mail, key: SMTP_HOST}}}
        - {name: SMTP_PORT, valueFrom: {configMapKeyRef: {name: mail, key: SMTP_PORT}}}
        - {name: SENDER, valueFrom: {configMapKeyRef: {name: mail, key: SENDER}}}
        - {name: WELCOME_MAIL, value: "true"}
