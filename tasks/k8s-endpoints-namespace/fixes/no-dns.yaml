apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: orders-only}
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress: [{ports: [{port: 8080}]}]
