apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: search-floor}
spec:
  maxUnavailable: 25%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchExpressions: [{key: track, operator: Exists}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: orders-floor}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: orders}}
