apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  annotations: {kubernetes.io/change-cause: "Summer sale in euros, and a lower memory limit"}
spec:
  replicas: 1
  selector: {matchLabels: {app: catalog}}
  template:
    metadata: {labels: {app: catalog}}
    spec:
      $workload: app
      containers:
      - name: app
        command: ['/app/server --currency=EUR --banner="Summer sale"']
        env:
        - {name: APP_SETTINGS, value: BANNER CURRENCY}
        - {name: BANNER, value: Welcome}
        - {name: CURRENCY, value: USD}
        resources: {limits: {memory: 64Mi}}
