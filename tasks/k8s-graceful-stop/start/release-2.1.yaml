apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailer
  annotations: {kubernetes.io/change-cause: "release 2.1: each worker has an id of its own"}
spec:
  replicas: 1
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
        command:
        - sh
        - -c
        - |
          export WORKER_ID=$(hostname)
          /app/server
          echo "worker $WORKER_ID has ended"
