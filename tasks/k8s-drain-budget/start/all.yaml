apiVersion: apps/v1
kind: Deployment
metadata: {name: tickets}
spec:
  replicas: 3
  selector: {matchLabels: {app: tickets}}
  template:
    metadata: {labels: {app: tickets, team: box-office}}
    spec: {$workload: server}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: receipts}
spec:
  selector: {matchLabels: {app: receipts}}
  template:
    metadata: {labels: {app: receipts, team: box-office}}
    spec: {$workload: client}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: tickets}
spec:
  minAvailable: 51%
  selector: {matchLabels: {app: tickets}}
