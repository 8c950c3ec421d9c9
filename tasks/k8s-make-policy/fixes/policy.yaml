apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: prices-clients}
spec:
  podSelector: {matchLabels: {app: prices}}
  policyTypes: [Ingress]
  ingress:
  - from: [{podSelector: {matchLabels: {app: checkout}}}]
    ports: [{port: 7000}]
