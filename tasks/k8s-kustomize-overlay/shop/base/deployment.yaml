apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      $workload: server
      containers:
      - name: server
        envFrom: [{configMapRef: {name: web-settings}}]
        resources: {limits: {memory: 64Mi}}
