version: 1
about: {difficulty: easy, minutes: 10, domains: [ckad-networking, cka-networking]}
restricted: true
needs: {otherNamespace: shop}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [pods], verbs: [list], clusterWide: true, optional: true}
start:
- apply: start/all.yaml
- wait: settled
symptom: no-service
steps:
- id: find-pods
  points: 2
  checks:
  - id: pods-namespace
    inOtherNamespace: true
    expect:
      answer:
        parts:
        - truth: {values: {kind: pod, labels: {app: orders}, path: metadata.namespace}}
- id: serve-there
  points: 4
  checks:
  - id: orders-backed
    inOtherNamespace: true
    expect:
      backedBy: {service: "*", ports: [{port: 8080}], workloads: [{name: deployment/orders, replicas: 2}]}
- id: alias-here
  points: 4
  checks:
  - id: orders-alias
    expect:
      aliasFor: {service: orders, ports: [{port: 8080}], workloads: [{name: deployment/orders, replicas: 2}]}
  - id: orders-traffic
    expect:
      traffic: {service: orders, from: client}
