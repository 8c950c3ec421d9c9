apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cache}
spec:
  serviceName: cache
  updateStrategy: {type: OnDelete}
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      $workload: server
      containers:
      - name: server
        resources:
          requests: {cpu: 200m, memory: 64Mi}
          limits: {cpu: 200m, memory: 64Mi}
