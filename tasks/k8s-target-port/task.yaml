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
symptom: wrong-target-port
steps:
- id: find-port
  points: 4
  checks:
  - id: pod-port
    expect:
      answer:
        asOfStart: true
        parts:
        - reads: number
          truth: {values: {kind: endpointslice, path: "ports[*].port"}}
- id: fix-port
  points: 6
  checks:
  - id: web-backed
    expect:
      backedBy: {service: web, ports: [{port: 80}], workloads: [{name: deployment/web, replicas: 2}]}
  - id: web-traffic
    expect:
      traffic: {service: web, from: client}
