version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, endpoints]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
- apply: start/addresses.yaml
- wait: settled
symptom: endpoints-missing
steps:
- id: tie-endpoints
  points: 4
  # A controller manager that starts deletes Endpoints that have no Service.
  restore: [start/addresses.yaml]
  checks:
  - id: db-tied
    expect:
      manual: {service: legacy-db, ports: [], hosts: [db-host], through: endpoints}
- id: route-port
  points: 4
  checks:
  - id: db-routed
    keep: true
    expect:
      manual: {service: legacy-db, ports: [{port: 5432}], hosts: [db-host], through: endpoints}
  - id: db-traffic
    expect:
      traffic: {service: legacy-db, from: client}
- id: find-manager
  points: 2
  checks:
  - id: manager
    expect:
      answer:
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: legacy-db}
              path: "metadata.labels['endpointslice.kubernetes.io/managed-by']"
          also:
            endpointslicemirroring-controller.k8s.io:
            - endpointslicemirroring-controller
            - endpointslicemirroring
            - endpointslice mirroring controller
            - mirroring controller
            - endpointslice.kubernetes.io/managed-by=endpointslicemirroring-controller.k8s.io
            - "endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io"
