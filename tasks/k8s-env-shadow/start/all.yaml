apiVersion: v1
kind: ConfigMap
metadata: {name: checkout-config}
data: {DB_HOST: orders-db.example.com, CURRENCY: EUR, QUEUE: orders}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: platform-defaults, labels: {owner: platform}}
data: {DB_HOST: main-db.example.com, LOG_LEVEL: info, REGION: north}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout}
spec:
  replicas: 2
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: DB_HOST, value: main-db.example.com}]
        envFrom: [{configMapRef: {name: checkout-config}}, {configMapRef: {name: platform-defaults}}]
      - name: mailer
        image: busybox:1.37
        command: [sh, -c, "trap 'exit 0' TERM; sleep 2147483647 & wait"]
        envFrom: [{configMapRef: {name: checkout-config}}, {configMapRef: {name: platform-defaults}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reports}
spec:
  selector: {matchLabels: {app: reports}}
  template:
    metadata: {labels: {app: reports}}
    spec:
      $workload: client
      containers: [{name: client, envFrom: [{configMapRef: {name: platform-defaults}}]}]
