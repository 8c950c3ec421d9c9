apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations: {kubernetes.io/change-cause: "release 3.2: wish lists"}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop, team: sales, release: "3.2"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: WISH_LISTS, value: enabled}]
