version: 1
about: {difficulty: hard, minutes: 15, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [networkpolicies.networking.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/workloads.yaml
- apply: start/policy.yaml
- wait: settled
symptom: connection-denied
guards:
  bystanders: [service/orders, service/db]
steps:
- id: fence-orders
  points: 10
  checks:
  - id: only-what-it-needs
    expect:
      connects:
        only:
        - {pods: {}, from: [{}]}
        - {pods: {app: front}, to: [{}]}
        - {pods: {app: db}, to: [{}]}
        - pods: {app: orders}
          to:
          - {pods: {app: db}, ports: [{port: 5432}]}
          - {namespace: kube-system, pods: {k8s-app: kube-dns}, ports: [{port: 53, protocol: UDP}, {port: 53}]}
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
  # A name that no pod uses today opens whichever port a later pod gives it.
  - id: known-ports
    expect:
      holds:
        observe:
          policies: {objects: {kind: networkpolicy}}
        rules:
        - that: >-
            !policies.exists(p, has(p.spec.egress) && p.spec.egress.exists(rule, has(rule.ports) &&
              rule.ports.exists(o, has(o.port) && !string(o.port).matches('^([0-9]+|sql|dns|dns-tcp)$'))))
          else: other-port-name
