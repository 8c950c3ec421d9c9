apiVersion: v1
kind: Secret
metadata:
  name: watcher-token
  annotations: {kubernetes.io/service-account.name: config-watcher}
type: kubernetes.io/service-account-token
