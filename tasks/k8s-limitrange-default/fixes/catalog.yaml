apiVersion: apps/v1
kind: Deployment
metadata: {name: catalog}
spec:
  replicas: 2
  selector: {matchLabels: {app: catalog}}
  template:
    metadata: {labels: {app: catalog}}
    spec:
      $workload: server
      initContainers:
      - name: load-index
        image: busybox:1.37
        command: [echo, index loaded]
        resources: {limits: {memory: 128Mi}}
      containers:
      - name: server
        resources: {limits: {memory: 110M}}
