version: 1
about: {difficulty: medium, minutes: 8, domains: [ckad-deployment, ckad-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [services], verbs: [create, update, patch, delete]}
start:
- apply: start/all.yaml
- wait: settled
symptom: selector-value-mismatch
guards:
  lift: {deployment/search-canary: [replicas]}
  bystanders: [deployment/indexer]
steps:
- id: one-in-five
  points: 10
  checks:
  - id: releases
    expect:
      holds:
        observe:
          stable: {object: deployment/search}
          canary: {object: deployment/search-canary}
        rules:
        - that: >-
            stable.spec.template.spec == start.stable.spec.template.spec &&
            stable.spec.template.metadata.labels.version == '4.1'
          else: stable-changed
        - that: >-
            canary.spec.template.spec == start.canary.spec.template.spec &&
            canary.spec.template.metadata.labels.version == '4.2'
          else: canary-changed
  - id: both-serve
    expect:
      backedBy:
        service: search
        ports: [{port: 8080}]
        workloads: [{name: deployment/search}, {name: deployment/search-canary}]
  # The check above holds the ready endpoints to these replicas.
  - id: share
    expect:
      holds:
        observe:
          stable: {object: deployment/search}
          canary: {object: deployment/search-canary}
          service: {object: service/search}
        rules:
        - that: stable.spec.replicas + canary.spec.replicas <= 6
          else: over-budget
          with: {total: stable.spec.replicas + canary.spec.replicas}
        - that: stable.spec.replicas == 4 * canary.spec.replicas
          else: wrong-share
          with: {canary: canary.spec.replicas, total: stable.spec.replicas + canary.spec.replicas}
        - that: service.spec.sessionAffinity == 'None' && !has(service.spec.trafficDistribution)
          else: uneven-choice
