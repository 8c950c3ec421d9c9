apiVersion: apps/v1
kind: Deployment
metadata:
  name: watcher
  annotations: {kubernetes.io/change-cause: "release 2.0: hardened after the security checklist"}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: watcher}}
  template:
    metadata: {labels: {app: watcher, release: "2.0"}}
    spec:
      $workload: client
      serviceAccountName: config-watcher
      automountServiceAccountToken: false
