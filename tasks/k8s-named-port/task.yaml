version: 1
about: {difficulty: medium, minutes: 8, domains: [ckad-networking, cka-networking, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: named-port-missing
steps:
- id: fix-web
  points: 5
  checks:
  - id: web-backed
    keep: true
    expect:
      backedBy: {service: web, ports: [{port: 80}], workloads: [{name: deployment/web, replicas: 2}]}
  - id: web-traffic
    expect:
      traffic: {service: web, from: client}
- id: fix-stats
  points: 5
  checks:
  - id: stats-backed
    expect:
      backedBy: {service: stats, ports: [{port: 9090}], workloads: [{name: deployment/web, replicas: 2}]}
  - id: stats-traffic
    expect:
      traffic: {service: stats, from: client}
