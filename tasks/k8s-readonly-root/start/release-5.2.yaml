apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbs
  annotations: {kubernetes.io/change-cause: "release 5.2"}
spec:
  replicas: 0
  strategy: {type: Recreate}
  selector: {matchLabels: {app: thumbs}}
  template:
    metadata: {labels: {app: thumbs}}
    spec:
      $workload: app
      containers:
      - name: app
        env: [{name: DATA_DIR, value: /var/lib/thumbs}]
        securityContext: null
