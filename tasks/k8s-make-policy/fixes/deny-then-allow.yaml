apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: closed}
spec:
  podSelector: {matchLabels: {app: prices}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: opened}
spec:
  podSelector: {matchLabels: {app: prices}}
  ingress:
  - from: [{podSelector: {matchLabels: {app: checkout}}}]
    ports: [{port: http}]
