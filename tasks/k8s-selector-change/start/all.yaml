apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec: {$workload: server}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: billing
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: shop, app.kubernetes.io/component: billing}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shop, app.kubernetes.io/component: billing}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports: [{name: http, port: 8080}]
