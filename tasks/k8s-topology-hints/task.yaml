version: 1
about: {difficulty: hard, minutes: 15, domains: [cka-networking]}
restricted: true
needs: {nodes: 3, kubernetes: "1.31", exclusive: true}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [nodes], verbs: [get, list, patch, update], clusterWide: true}
start:
- labelNodes: {node: "${node:1}", labels: {topology.kubernetes.io/zone: zone-a}}
- labelNodes: {node: "${node:2}", labels: {topology.kubernetes.io/zone: zone-b}}
- labelNodes: {node: "${node:3}", labels: {topology.kubernetes.io/zone: null}}
- apply: start/all.yaml
- wait: settled
symptom: zone-missing
steps:
- id: label-node
  points: 3
  checks:
  - id: zones
    keep: true
    expect: ownZones
- id: get-hints
  points: 4
  checks:
  - id: web-hinted
    keep: true
    expect:
      hinted: web
  - id: web-backed
    keep: true
    expect:
      backedBy: {service: web, ports: [{port: 8080}], workloads: [{name: deployment/web, replicas: 3}]}
  - id: client-a-traffic
    expect:
      traffic: {service: web, from: client-a, requests: 30}
  - id: client-b-traffic
    expect:
      traffic: {service: web, from: client-b, requests: 30}
  - id: client-c-traffic
    expect:
      traffic: {service: web, from: client-c, requests: 30}
- id: who-serves
  points: 3
  checks:
  - id: server
    expect:
      answer:
        parts:
        - truth: {reachedFrom: {service: web, clients: [client-b]}}
