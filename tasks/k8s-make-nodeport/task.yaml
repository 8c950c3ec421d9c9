version: 1
about: {difficulty: easy, minutes: 4, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, networkpolicies.networking.k8s.io, events]
  verbs: [get, list, watch]
- {resources: [services, networkpolicies.networking.k8s.io], verbs: [create, update, patch, delete]}
start:
- apply: start/all.yaml
- wait: settled
symptom: service-missing
guards:
  bystanders: [deployment/kiosk]
steps:
- id: publish
  points: 10
  checks:
  - id: backed
    expect:
      backedBy:
        service: kiosk-public
        ports: [{port: 80}]
        workloads: [{name: deployment/kiosk, replicas: 2}]
  - id: on-every-node
    expect:
      holds:
        observe:
          made: {object: service/kiosk-public}
          policies: {objects: {kind: networkpolicy}}
        rules:
        - {that: "made.spec.type == 'NodePort'", else: wrong-type, with: {found: made.spec.type}}
        - {that: size(made.spec.ports) == 1, else: more-ports, with: {found: "made.spec.ports.map(p, p.port)"}}
        - that: made.spec.ports.all(p, p.nodePort == 30010)
          else: wrong-node-port
          with: {found: "made.spec.ports.map(p, p.nodePort)"}
        - {that: "made.spec.externalTrafficPolicy == 'Cluster'", else: some-nodes-only}
        - {that: size(policies) == 0, else: policy-added}
  - id: answers
    expect:
      traffic: {service: kiosk-public, from: client}
