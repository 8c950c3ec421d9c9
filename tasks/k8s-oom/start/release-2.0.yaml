apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  annotations: {kubernetes.io/change-cause: "release 2.0: search in titles"}
spec:
  replicas: 1
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search, release: "2.0"}}
    spec:
      $workload: app
      containers:
      - name: app
        env: [{name: APP_MEMORY, value: "16"}]
        resources: {requests: {memory: 24Mi}, limits: {memory: 32Mi}}
