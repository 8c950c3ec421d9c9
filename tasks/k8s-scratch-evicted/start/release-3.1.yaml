apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbs
  annotations: {kubernetes.io/change-cause: "release 3.1: thumbnails in three sizes"}
spec:
  replicas: 1
  selector: {matchLabels: {app: thumbs}}
  template:
    metadata: {labels: {app: thumbs, release: "3.1"}}
    spec:
      $workload: app
      containers:
      - name: app
        env: [{name: APP_CACHE, value: "24"}]
        resources: {limits: {ephemeral-storage: 20Mi}}
        volumeMounts: [{name: cache, mountPath: /cache}]
      volumes:
      - {name: cache, emptyDir: {sizeLimit: 16Mi}}
