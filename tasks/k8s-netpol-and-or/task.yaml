version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-networking, cka-networking]}
restricted: true
needs: {otherNamespace: payments}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [networkpolicies.networking.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/workloads.yaml
- apply: start/policies.yaml
- wait: settled
symptom: connection-allowed
guards:
  bystanders: [service/ledger]
steps:
- id: keep-strangers-out
  points: 10
  checks:
  - id: only-billing
    expect:
      connects:
        only:
        - {pods: {}, from: [], to: [{}]}
        - pods: {app: ledger}
          from: [{namespace: "${other-namespace}", pods: {app: billing}, ports: [{port: 8080}]}]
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
