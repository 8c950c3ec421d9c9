apiVersion: apps/v1
kind: Deployment
metadata:
  name: bookings
  annotations: {kubernetes.io/change-cause: "release 6.0: database behind a proxy"}
spec:
  replicas: 2
  selector: {matchLabels: {app: bookings}}
  template:
    metadata: {labels: {app: bookings, release: "6.0"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: DB_ADDRESS, value: "localhost:9000"}]
      - name: proxy
        image: busybox:1.37
        command: [httpd, -f, -p, "9000"]
        ports: [{name: db, containerPort: 9000}]
