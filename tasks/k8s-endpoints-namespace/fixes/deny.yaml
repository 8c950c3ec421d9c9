apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: deny, namespace: "${other-namespace}"}
spec:
  podSelector: {}
