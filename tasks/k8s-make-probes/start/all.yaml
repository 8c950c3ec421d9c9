apiVersion: apps/v1
kind: Deployment
metadata: {name: tickets}
spec:
  replicas: 2
  selector: {matchLabels: {app: tickets}}
  template:
    metadata: {labels: {app: tickets}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: PORT, value: "8000"}]
        ports: [{name: http, containerPort: 8000}]
        readinessProbe: null
---
apiVersion: v1
kind: Service
metadata: {name: tickets}
spec:
  selector: {app: tickets}
  ports: [{name: http, port: 80, targetPort: http}]
