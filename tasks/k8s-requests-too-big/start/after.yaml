apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbnails
  annotations: {kubernetes.io/change-cause: "follow the platform's checklist"}
spec:
  replicas: 2
  selector: {matchLabels: {app: thumbnails}}
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      $workload: server
      containers:
      - name: server
        resources: {limits: {cpu: "500", memory: 128Mi}}
