apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-web
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: shop, app.kubernetes.io/component: web, app: web}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shop, app.kubernetes.io/component: web, app: web}
    spec: {$workload: server}
