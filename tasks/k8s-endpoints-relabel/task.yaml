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
symptom: selector-value-mismatch
steps:
- id: find-pod
  points: 3
  checks:
  - id: pod-out
    expect:
      answer:
        parts:
        - truth: {misplaced: {service: web, workloads: [pod/web-a, pod/web-b, pod/web-c]}}
- id: bring-back
  points: 3
  checks:
  - id: web-backed
    keep: true
    expect:
      backedBy:
        service: web
        ports: [{port: 8080}]
        workloads: [{name: pod/web-a, labels: {app: web}}, {name: pod/web-b}, {name: pod/web-c, labels: {app: web}}]
- id: take-out
  points: 4
  checks:
  - id: cart-backed
    expect:
      backedBy: {service: cart, ports: [{port: 8080}], workloads: [{name: deployment/cart, replicas: 3, labels: {app: cart}}]}
  - id: cart-quarantined
    expect:
      quarantined: {service: cart, workload: deployment/cart}
