apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      $workload: server
      containers:
      - {name: server, resources: {limits: {memory: 64Mi}}}
