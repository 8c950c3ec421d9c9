apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations: {kubernetes.io/change-cause: "back to release 2.4"}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop, release: "2.4"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: CURRENCIES, value: "EUR,USD"}]
