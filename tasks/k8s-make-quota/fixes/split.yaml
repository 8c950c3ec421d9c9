apiVersion: v1
kind: ResourceQuota
metadata: {name: team-budget}
spec:
  hard: {pods: "12", requests.cpu: 900m, limits.memory: 2Gi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: cpu}
spec:
  limits:
  - type: Container
    defaultRequest: {cpu: 60m}
---
apiVersion: v1
kind: LimitRange
metadata: {name: memory}
spec:
  limits:
  - type: Container
    defaultRequest: {memory: 32Mi}
    default: {memory: 96Mi}
