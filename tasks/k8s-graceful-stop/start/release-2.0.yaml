apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailer
  annotations: {kubernetes.io/change-cause: "release 2.0"}
spec:
  replicas: 0
  selector: {matchLabels: {app: mailer}}
  template:
    metadata: {labels: {app: mailer}}
    spec:
      $workload: app
      terminationGracePeriodSeconds: 10
      containers:
      - name: app
        env:
        - {name: APP_SETTINGS, value: WORKER_ID}
        - {name: APP_STOP, value: "2"}
        - {name: WORKER_ID, value: mailer}
