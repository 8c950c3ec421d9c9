apiVersion: apps/v1
kind: Deployment
metadata:
  name: rates
  annotations: {kubernetes.io/change-cause: "release 1.5: another readiness probe, as the old one kept failing"}
spec:
  replicas: 2
  selector: {matchLabels: {app: rates}}
  template:
    metadata: {labels: {app: rates}}
    spec:
      $workload: app
      containers:
      - name: app
        envFrom: [{configMapRef: {name: rates-settings}}]
        env: [{name: APP_SETTINGS, value: CURRENCY LOG_LEVEL}]
        readinessProbe:
          httpGet: null
          exec: {command: [wget, -qO, /dev/null, "http://127.0.0.1:8080/ready"]}
          periodSeconds: 3
          timeoutSeconds: 5
          failureThreshold: 3
