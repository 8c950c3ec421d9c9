version: 1
about: {difficulty: easy, minutes: 10, domains: [ckad-networking, ckad-observability, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: pod-not-ready
steps:
- id: fix-probe
  points: 6
  checks:
  - id: api-backed
    expect:
      backedBy:
        service: api
        ports: [{port: 8080}]
        workloads: [{name: deployment/api, replicas: 2, followsSwitch: true}]
  - id: api-traffic
    expect:
      traffic: {service: api, from: client}
- id: switch-off
  points: 2
  checks:
  - id: api-backed
    expect:
      backedBy:
        service: api
        ports: [{port: 8080}]
        workloads: [{name: deployment/api, replicas: 2, followsSwitch: true, switchedOff: 1}]
  - id: api-traffic
    expect:
      traffic: {service: api, from: client}
- id: switch-on
  points: 2
  checks:
  - id: same-pods
    expect:
      samePods: deployment/api
  - id: api-backed
    expect:
      backedBy:
        service: api
        ports: [{port: 8080}]
        workloads: [{name: deployment/api, replicas: 2, followsSwitch: true}]
  - id: api-traffic
    expect:
      traffic: {service: api, from: client}
