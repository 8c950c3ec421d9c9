version: 1
about: {difficulty: medium, minutes: 12, domains: [cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, endpoints, endpointslices.discovery.k8s.io]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
- apply: start/addresses.yaml
- wait: settled
symptom: no-own-slice
steps:
- id: attach-slice
  points: 6
  checks:
  - id: db-slice
    keep: true
    expect:
      manual: {service: legacy-db, ports: [{port: 5432}], hosts: [db-host-1, db-host-2], through: slices}
- id: delete-endpoints
  points: 4
  checks:
  - id: endpoints-gone
    expect:
      absent: endpoints/legacy-db
  - id: db-traffic
    expect:
      traffic: {service: legacy-db, from: client}
