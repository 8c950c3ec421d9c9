version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, statefulsets.apps, statefulsets.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: not-headless
steps:
- id: make-headless
  points: 6
  checks:
  - id: db-backed
    keep: true
    expect:
      backedBy: {service: db, headless: true, ports: [], workloads: [{name: statefulset/db, replicas: 3}]}
  - id: db-dns
    expect:
      dns: {service: db, from: client}
- id: resolve-name
  points: 4
  checks:
  - id: addresses
    expect:
      answer:
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: db}
              path: "endpoints[?@.conditions.ready==true].addresses[0]"
