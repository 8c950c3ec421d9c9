apiVersion: apps/v1
kind: Deployment
metadata: {name: thumbs}
spec:
  replicas: 3
  selector: {matchLabels: {app: thumbs}}
  template:
    metadata: {labels: {app: thumbs}}
    spec:
      $workload: server
      containers:
      - name: server
        resources: {requests: {memory: 16Mi}}
