apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations: {kubernetes.io/change-cause: "release 2.3: prices in euros"}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop, release: "2.3"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: CURRENCIES, value: EUR}]
