version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [networkpolicies.networking.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/workloads.yaml
- apply: start/policies.yaml
- wait: settled
symptom: connection-denied
guards:
  bystanders: [service/front, service/api, service/stock]
steps:
- id: open-the-way
  points: 10
  checks:
  - id: only-the-chain
    expect:
      connects:
        only:
        - {pods: {}, from: [], to: [{}]}
        - {pods: {app: front}, from: [{ports: [{port: 8080}]}]}
        - {pods: {app: api}, from: [{pods: {app: front}, ports: [{port: 8080}]}]}
        - {pods: {app: stock}, from: [{pods: {app: api}, ports: [{port: 8080}]}]}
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
  - id: same-programs
    expect:
      holds:
        observe:
          apps: {objects: {kind: deployment}}
        rules:
        - that: >-
            !start.apps.exists(old, apps.exists(now,
              now.metadata.name == old.metadata.name && now.spec.template.spec != old.spec.template.spec))
          else: pods-changed
