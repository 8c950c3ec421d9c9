apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: search}
spec:
  minAvailable: 3
  selector: {matchLabels: {app: search}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: orders}
spec:
  minAvailable: 1
  selector: {matchLabels: {tier: backend}}
