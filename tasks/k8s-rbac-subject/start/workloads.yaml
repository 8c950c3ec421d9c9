{apiVersion: v1, kind: ServiceAccount, metadata: {name: collector}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: collector, namespace: "${other-namespace}"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: archive}
spec:
  selector: {matchLabels: {app: archive}}
  template:
    metadata: {labels: {app: archive}}
    spec:
      $workload: server
      serviceAccountName: collector
---
apiVersion: v1
kind: Service
metadata: {name: archive}
spec:
  selector: {app: archive}
  ports: [{name: http, port: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: collector
  namespace: "${other-namespace}"
  annotations: {kubernetes.io/change-cause: moved to the namespace of the monitoring team}
spec:
  selector: {matchLabels: {app: collector}}
  template:
    metadata: {labels: {app: collector}}
    spec:
      $workload: client
      serviceAccountName: collector
      automountServiceAccountToken: true
