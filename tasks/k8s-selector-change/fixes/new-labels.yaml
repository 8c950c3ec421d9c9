apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-web
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: shop, app.kubernetes.io/component: web}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shop, app.kubernetes.io/component: web}
    spec: {$workload: server}
