apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: storefront}
spec:
  ingressClassName: edge
  rules:
  - host: books.example.com
    http:
      paths:
      - {path: /ping, pathType: Exact, backend: {service: {name: monitor, port: {name: web}}}}
  - host: books.example.com
    http:
      paths:
      - {path: /search, pathType: Prefix, backend: {service: {name: finder, port: {name: web}}}}
