version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-networking, cka-networking, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: selector-key-missing
steps:
- id: find-key
  points: 4
  checks:
  - id: missing-key
    expect:
      answer:
        parts:
        - truth: {missingKeys: {service: shop, workload: deployment/shop}}
          also: {tier: [tier=web, spec.selector.tier, "tier: web", '"tier":"web"']}
- id: fix-for-good
  points: 6
  checks:
  - id: shop-backed
    expect:
      backedBy: {service: shop, ports: [{port: 8080}], workloads: [{name: deployment/shop, replicas: 2}]}
