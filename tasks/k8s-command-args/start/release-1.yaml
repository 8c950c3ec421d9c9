apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  annotations: {kubernetes.io/change-cause: First release}
spec:
  replicas: 1
  selector: {matchLabels: {app: catalog}}
  template:
    metadata: {labels: {app: catalog}}
    spec:
      $workload: app
      containers:
      - name: app
        command: [/app/server]
        env:
        - {name: APP_SETTINGS, value: BANNER CURRENCY}
        - {name: BANNER, value: Welcome}
        - {name: CURRENCY, value: USD}
        resources: {limits: {memory: 128Mi}}
