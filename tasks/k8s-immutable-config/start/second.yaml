apiVersion: v1
kind: ConfigMap
metadata: {name: search-v2}
immutable: true
data:
  INDEX: products
  PAGE_SIZE: "25"
  TIMEOUT_MS: "200"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  annotations: {kubernetes.io/change-cause: "longer pages"}
spec:
  replicas: 2
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      $workload: server
      containers:
      - name: server
        envFrom: [{configMapRef: {name: search-v2}}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: search-next}
data:
  INDEX: products-sample
  PAGE_SIZE: "25"
  TIMEOUT_MS: "800"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: preview}
spec:
  replicas: 1
  selector: {matchLabels: {app: preview}}
  template:
    metadata: {labels: {app: preview}}
    spec:
      $workload: client
      containers: [{name: client, envFrom: [{configMapRef: {name: search-next}}]}]
