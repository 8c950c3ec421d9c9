apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations: {kubernetes.io/change-cause: "release 3.1: gift cards"}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop, team: sales, release: "3.1"}}
    spec: {$workload: server}
