apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: orders-egress
  annotations: {kubernetes.io/change-cause: orders may call its database and nothing else}
spec:
  podSelector: {matchLabels: {app: orders}}
  egress:
  - to: [{podSelector: {matchLabels: {app: db}}}]
    ports: [{port: 5432}]
