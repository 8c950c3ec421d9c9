apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  annotations: {kubernetes.io/change-cause: "release 1.9: free shipping from 40"}
spec:
  replicas: 2
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout, release: "1.9"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: PAYMENTS, value: live}, {name: FREE_SHIPPING_FROM, value: "40"}]
