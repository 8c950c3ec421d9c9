apiVersion: apps/v1
kind: Deployment
metadata: {name: thumbnails}
spec:
  replicas: 2
  selector: {matchLabels: {app: thumbnails}}
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      $workload: server
      containers:
      - name: server
        resources: {requests: {cpu: "0.05", memory: 64M}, limits: {cpu: "1", memory: 0.25Gi}}
