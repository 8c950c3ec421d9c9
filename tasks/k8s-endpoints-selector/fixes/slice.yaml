apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: api-by-hand
  labels: {kubernetes.io/service-name: api}
addressType: IPv4
endpoints: [{addresses: ["${pod-ip:deployment/api:1}"]}, {addresses: ["${pod-ip:deployment/api:2}"]}]
ports: [{name: http, port: 8080}]
