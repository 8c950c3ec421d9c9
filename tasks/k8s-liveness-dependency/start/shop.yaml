apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      $workload: app
      containers:
      - name: app
        env: [{name: BACKEND_URL, value: "http://stock/ready"}]
        livenessProbe: {httpGet: {path: /ready, port: 8080}, periodSeconds: 2, timeoutSeconds: 2, failureThreshold: 3}
