apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: spelt-out}
spec:
  podSelector: {matchExpressions: [{key: app, operator: In, values: [prices]}]}
  policyTypes: [Ingress, Egress]
  ingress:
  - from:
    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "${namespace}"}}
      podSelector: {matchLabels: {app: checkout}}
    ports: [{port: 7000, protocol: TCP}]
  egress: [{}]
