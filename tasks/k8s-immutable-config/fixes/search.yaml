apiVersion: v1
kind: ConfigMap
metadata: {name: search-7c41d9}
immutable: true
data:
  INDEX: products
  PAGE_SIZE: "25"
  TIMEOUT_MS: "800"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  annotations: {kubernetes.io/change-cause: "longer timeout"}
spec:
  replicas: 2
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      $workload: server
      containers:
      - name: server
        envFrom: [{configMapRef: {name: search-7c41d9}}]
