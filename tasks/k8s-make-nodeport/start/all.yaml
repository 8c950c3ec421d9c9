apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk}
spec:
  replicas: 2
  selector: {matchLabels: {app: kiosk}}
  template:
    metadata: {labels: {app: kiosk}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: PORT, value: "9090"}]
        ports: [{name: http, containerPort: 9090}]
        readinessProbe: {httpGet: {port: 9090}}
---
apiVersion: v1
kind: Pod
metadata: {name: client}
spec: {$workload: client}
