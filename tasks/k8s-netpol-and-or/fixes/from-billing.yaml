apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: from-billing}
spec:
  podSelector: {matchLabels: {app: ledger}}
  ingress:
  - from:
    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "${other-namespace}"}}
      podSelector: {matchLabels: {app: billing}}
    ports: [{port: 8080}]
