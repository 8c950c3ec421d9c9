version: 1
about: {difficulty: easy, minutes: 5, domains: [ckad-networking, cka-networking, cka-troubleshooting]}
restricted: true
permissions:
- {resources: [services], verbs: [get, list, create, update, patch, delete]}
- {resources: [pods, endpoints, endpointslices.discovery.k8s.io, deployments.apps], verbs: [get, list, watch]}
- resources: [pods, deployments.apps, deployments.apps/scale, replicasets.apps, events]
  verbs: [get, list, watch, create, update, patch, delete]
  optional: true
- {resources: [endpoints], verbs: [create, update, patch], optional: true}
start:
- apply: start/workloads.yaml
- apply: start/service.yaml
- wait: {ready: deployment/api}
- wait: {ready: deployment/reports}
- wait: {ready: pod/client}
- wait: {published: api}
symptom: selector-value-mismatch
steps:
- id: fix-selector
  points: 10
  checks:
  - id: api-backed
    expect:
      backedBy:
        service: api
        ports: [{port: 8080}]
        workloads: [{name: deployment/api, replicas: 2, labels: {app: api}}]
  - id: api-traffic
    expect:
      traffic: {service: api, from: client}
