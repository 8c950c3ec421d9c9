apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbnails
  annotations: {kubernetes.io/change-cause: "first release"}
spec:
  replicas: 2
  selector: {matchLabels: {app: thumbnails}}
  template:
    metadata: {labels: {app: thumbnails}}
    spec: {$workload: server}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gallery}
spec:
  selector: {matchLabels: {app: gallery}}
  template:
    metadata: {labels: {app: gallery}}
    spec:
      $workload: server
      containers:
      - name: server
        resources: {requests: {cpu: 50m, memory: 32Mi}, limits: {cpu: 500m, memory: 128Mi}}
