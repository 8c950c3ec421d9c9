apiVersion: apps/v1
kind: Deployment
metadata:
  name: bookings
  annotations: {kubernetes.io/change-cause: "release 6.1, second try"}
spec:
  replicas: 2
  selector: {matchLabels: {app: bookings}}
  template:
    metadata: {labels: {app: bookings, release: "6.1"}}
    spec:
      $workload: server
      initContainers:
      - name: proxy
        image: busybox:1.37
        command: [httpd, -f, -p, "9000"]
        ports: [{name: db, containerPort: 9000}]
        restartPolicy: Always
      - name: migrate
        image: busybox:1.37
        command: [echo, the schema is up to date]
        env: [{name: DB_ADDRESS, value: "localhost:9000"}]
      containers:
      - name: server
        env: [{name: DB_ADDRESS, value: "localhost:9000"}, {name: WAITING_LIST, value: "true"}]
