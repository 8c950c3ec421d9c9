apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: front-to-api}
spec:
  podSelector: {matchLabels: {app: api}}
  ingress:
  - from:
    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "${namespace}"}}
      podSelector: {matchExpressions: [{key: app, operator: In, values: [front]}]}
    ports: [{port: 8080, protocol: TCP}]
