apiVersion: apps/v1
kind: Deployment
metadata: {name: notes}
spec:
  replicas: 4
  strategy:
    rollingUpdate: {maxUnavailable: 0%, maxSurge: 1}
  selector: {matchLabels: {app: notes, tier: backend}}
  template:
    metadata: {labels: {app: notes, tier: backend}}
    spec:
      containers:
      - name: web
        image: docker.io/library/busybox:1.37
        command: [httpd]
        args: [-f, -p, "8000"]
        readinessProbe: {tcpSocket: {port: 8000}, periodSeconds: 1}
