apiVersion: v1
kind: Service
metadata: {name: stock}
spec:
  selector: {app: stock}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock}
spec:
  replicas: 1
  selector: {matchLabels: {app: stock}}
  template:
    metadata: {labels: {app: stock}}
    spec: {$workload: server}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout}
spec:
  replicas: 1
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout}}
    spec:
      $workload: app
      restartPolicy: Always
      schedulerName: default-scheduler
      dnsPolicy: Default
      dnsConfig: {options: [{name: timeout, value: "1"}]}
      containers:
      - name: app
        imagePullPolicy: IfNotPresent
        env: [{name: BACKEND_URL, value: "http://stock/"}]
