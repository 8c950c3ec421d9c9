apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: no-egress, namespace: "${other-namespace}"}
spec:
  podSelector: {matchLabels: {app: reports}}
  policyTypes: [Egress]
