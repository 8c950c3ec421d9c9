version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, statefulsets.apps, statefulsets.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: unready-not-published
steps:
- id: publish-peers
  points: 6
  checks:
  - id: peers-backed
    keep: true
    expect:
      backedBy:
        service: peers
        headless: true
        publishNotReady: true
        ports: []
        workloads: [{name: statefulset/peer, replicas: 3, switchedOff: 3}]
  - id: front-backed
    keep: true
    expect:
      backedBy: {service: front, ports: [{port: 8080}], workloads: [{name: statefulset/peer, replicas: 3, switchedOff: 3}]}
  # A member has a name of its own only under the Service that its StatefulSet names.
  - id: member-names
    keep: true
    expect:
      field: {object: statefulset/peer, path: spec.serviceName, is: {equals: peers}}
  - id: peers-dns
    expect:
      dns: {service: peers, from: client}
- id: find-condition
  points: 4
  checks:
  - id: condition
    expect:
      answer:
        parts:
        - truth: {followsReadiness: peers}
          also:
            serving: [conditions.serving, .conditions.serving, endpoints.conditions.serving, serving=false, "serving: false", '"serving":false']
