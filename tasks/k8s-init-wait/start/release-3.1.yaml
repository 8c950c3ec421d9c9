apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations: {kubernetes.io/change-cause: "release 3.1: new settings"}
spec:
  replicas: 1
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      $workload: app
      initContainers:
      - name: wait
        image: busybox:1.37
        command:
        - sh
        - -c
        - until wget -T 2 -qO /dev/null http://stock-api.${namespace}.svc.${cluster-domain}./; do sleep 2; done
      containers:
      - name: app
        env: [{name: BACKEND_URL, value: "http://inventory.${namespace}.svc.${cluster-domain}./"}]
