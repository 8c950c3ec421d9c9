apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  annotations: {kubernetes.io/change-cause: "release 2.1: search in descriptions too, and a liveness probe"}
spec:
  replicas: 1
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search, release: "2.1"}}
    spec:
      $workload: app
      containers:
      - name: app
        env: [{name: APP_MEMORY, value: "48"}]
        resources: {requests: {memory: 24Mi}, limits: {memory: 32Mi}}
        livenessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 5, timeoutSeconds: 3, failureThreshold: 6}
