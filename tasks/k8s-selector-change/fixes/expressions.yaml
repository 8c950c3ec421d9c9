apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-web
spec:
  replicas: 2
  selector:
    matchExpressions:
    - {key: app.kubernetes.io/name, operator: In, values: [shop]}
    - {key: app.kubernetes.io/component, operator: In, values: [web]}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shop, app.kubernetes.io/component: web, app: web}
    spec: {$workload: server}
