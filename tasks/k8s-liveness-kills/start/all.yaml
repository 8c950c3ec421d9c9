apiVersion: apps/v1
kind: Deployment
metadata: {name: orders}
spec:
  replicas: 2
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      $workload: server
      containers:
      - name: server
        resources: {limits: {memory: 64Mi}}
        livenessProbe: {httpGet: {path: /, port: 80}, periodSeconds: 2, timeoutSeconds: 2, failureThreshold: 3}
---
apiVersion: v1
kind: Service
metadata: {name: orders}
spec:
  selector: {app: orders}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: v1
kind: Pod
metadata: {name: client}
spec: {$workload: client}
