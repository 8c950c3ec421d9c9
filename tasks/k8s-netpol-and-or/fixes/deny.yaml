apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: deny-strangers}
spec:
  podSelector: {matchLabels: {app: ledger}}
  policyTypes: [Ingress]
