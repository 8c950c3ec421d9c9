apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app: till}
  template:
    metadata:
      labels: {app: till}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: till
        image: busybox:1.37
        command: [sleep, "86400"]
