apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  annotations: {kubernetes.io/change-cause: "release 3.1: books and music"}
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
        resources: {requests: {memory: 128Mi}}
      containers:
      - name: server
        resources: {requests: {memory: 96Mi}}
