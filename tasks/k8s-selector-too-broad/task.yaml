version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-networking, cka-networking, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: selector-too-broad
steps:
- id: find-stranger
  points: 4
  checks:
  - id: stranger
    expect:
      answer:
        parts:
        - truth: {values: {kind: pod, labels: {component: worker}, path: metadata.name}}
- id: narrow-selector
  points: 6
  checks:
  - id: shop-backed
    expect:
      backedBy: {service: shop, ports: [{port: 8080}], workloads: [{name: deployment/web, replicas: 2}]}
  - id: worker-running
    expect:
      healthy: {name: deployment/worker}
  - id: shop-traffic
    expect:
      traffic: {service: shop, from: client, requests: 10}
