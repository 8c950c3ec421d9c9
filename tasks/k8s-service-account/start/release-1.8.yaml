apiVersion: apps/v1
kind: Deployment
metadata:
  name: watcher
  annotations: {kubernetes.io/change-cause: "release 1.8: follows feature flags too"}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: watcher}}
  template:
    metadata: {labels: {app: watcher, release: "1.8"}}
    spec:
      $workload: client
      automountServiceAccountToken: null
