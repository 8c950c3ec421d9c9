apiVersion: v1
kind: Endpoints
metadata: {name: api}
subsets:
- addresses: [{ip: "${pod-ip:deployment/api:1}"}, {ip: "${pod-ip:deployment/api:2}"}]
  ports: [{name: http, port: 8080}]
