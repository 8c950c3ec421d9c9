apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations: {kubernetes.io/change-cause: "release 2.5: gift cards"}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop, release: "2.5"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: PORT, value: "9090"}, {name: CURRENCIES, value: "EUR,USD"}, {name: GIFT_CARDS, value: "true"}]
