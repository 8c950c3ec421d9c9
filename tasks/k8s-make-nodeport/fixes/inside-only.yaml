apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: inside-only}
spec:
  podSelector: {}
  ingress: [{from: [{podSelector: {}}]}]
