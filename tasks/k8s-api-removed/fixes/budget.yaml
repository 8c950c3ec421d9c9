apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: freeze}
spec:
  maxUnavailable: 0
