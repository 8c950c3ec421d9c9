apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: shop}
spec:
  backend: {service: {name: web, port: {number: 80}}}
  rules:
  - host: shop.example.com
    http:
      paths:
      - path: /api
        pathType: ImplementationSpecific
        backend: {service: {name: api, port: {name: http}}}
