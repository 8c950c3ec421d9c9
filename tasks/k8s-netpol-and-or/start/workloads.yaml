apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  replicas: 2
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: ledger}
spec:
  selector: {app: ledger}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: billing-sandbox}
spec:
  replicas: 1
  selector: {matchLabels: {app: billing}}
  template:
    metadata: {labels: {app: billing, stage: test}}
    spec: {$workload: client}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: billing, namespace: "${other-namespace}"}
spec:
  replicas: 1
  selector: {matchLabels: {app: billing}}
  template:
    metadata: {labels: {app: billing, stage: live}}
    spec: {$workload: client}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reports, namespace: "${other-namespace}"}
spec:
  replicas: 1
  selector: {matchLabels: {app: reports}}
  template:
    metadata: {labels: {app: reports, stage: live}}
    spec: {$workload: client}
