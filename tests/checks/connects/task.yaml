version: 1
permissions:
- {resources: [networkpolicies.networking.k8s.io], verbs: [get, list, patch]}
start:
- apply: start.yaml
- wait: settled
symptom: connection-denied
steps:
- id: egress
  points: 1
  checks:
  - id: matrix
    expect:
      connects:
        only:
        - pods: {app: web}
          from: [{}]
          to:
          - {pods: {app: db}, ports: [{port: 8080}]}
          - {namespace: kube-system, pods: {k8s-app: kube-dns}, ports: [{port: 53, protocol: UDP}, {port: 53}]}
          - {addresses: 192.0.2.0/24, except: [192.0.2.128/25], ports: [{port: 443}]}
