apiVersion: v1
kind: LimitRange
metadata: {name: containers}
spec:
  limits:
  - type: Container
    defaultRequest: {cpu: 20m, memory: 32Mi}
    default: {cpu: 500m, memory: 64Mi}
    max: {cpu: 500m, memory: 256Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  annotations: {kubernetes.io/change-cause: "release 3.0: books"}
spec:
  replicas: 2
  strategy: {type: Recreate}
  selector: {matchLabels: {app: catalog}}
  template:
    metadata: {labels: {app: catalog}}
    spec:
      $workload: server
      initContainers:
      - name: load-index
        image: busybox:1.37
        command: [echo, index loaded]
        resources: {requests: {memory: 64Mi}}
      containers:
      - name: server
        resources: {requests: {memory: 48Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reviews}
spec:
  selector: {matchLabels: {app: reviews}}
  template:
    metadata: {labels: {app: reviews}}
    spec: {$workload: server}
