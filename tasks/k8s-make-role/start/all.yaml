{apiVersion: v1, kind: ConfigMap, metadata: {name: inventory}, data: {counted: never}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: census}
spec:
  selector: {matchLabels: {app: census}}
  template:
    metadata: {labels: {app: census}}
    spec:
      $workload: client
      automountServiceAccountToken: null
