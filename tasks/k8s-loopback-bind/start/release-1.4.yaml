apiVersion: apps/v1
kind: Deployment
metadata:
  name: rates
  annotations: {kubernetes.io/change-cause: "release 1.4: settings from a ConfigMap"}
spec:
  replicas: 0
  selector: {matchLabels: {app: rates}}
  template:
    metadata: {labels: {app: rates}}
    spec:
      $workload: app
      containers:
      - name: app
        envFrom: [{configMapRef: {name: rates-settings}}]
        env: [{name: APP_SETTINGS, value: CURRENCY LOG_LEVEL}]
