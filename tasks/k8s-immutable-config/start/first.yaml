apiVersion: v1
kind: ConfigMap
metadata: {name: search-v1}
immutable: true
data:
  INDEX: products
  PAGE_SIZE: "10"
  TIMEOUT_MS: "200"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  annotations: {kubernetes.io/change-cause: "first settings"}
spec:
  replicas: 2
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      $workload: server
      containers:
      - name: server
        envFrom: [{configMapRef: {name: search-v1}}]
