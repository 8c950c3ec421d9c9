apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  annotations: {kubernetes.io/change-cause: "release 1.8: gift wrapping"}
spec:
  replicas: 3
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout, release: "1.8"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: GIFT_WRAP, value: "true"}]
        resources: {requests: {cpu: 50m, memory: 32Mi}}
