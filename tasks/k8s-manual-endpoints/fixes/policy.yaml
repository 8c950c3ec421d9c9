apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web-only}
spec:
  podSelector: {}
  ingress: [{ports: [{port: 8080}]}]
