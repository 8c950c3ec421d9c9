version: 1
about: {difficulty: medium, minutes: 6, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [networkpolicies.networking.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: connection-allowed
guards:
  bystanders: [service/prices, deployment/prices, deployment/checkout, deployment/reports]
steps:
- id: one-client
  points: 10
  checks:
  - id: only-that-client
    expect:
      connects:
        only:
        - {pods: {}, to: [{}]}
        - {pods: {app: prices}, from: [{pods: {app: checkout}, ports: [{port: 7000}]}]}
        - {pods: {app: checkout}, from: [{}]}
        - {pods: {app: reports}, from: [{}]}
  # A name that no pod uses today opens whichever port a later pod gives it.
  - id: known-ports
    expect:
      holds:
        observe:
          policies: {objects: {kind: networkpolicy}}
        rules:
        - that: >-
            !policies.exists(p, has(p.spec.ingress) && p.spec.ingress.exists(rule, has(rule.ports) &&
              rule.ports.exists(o, has(o.port) && !string(o.port).matches('^([0-9]+|http)$'))))
          else: other-port-name
