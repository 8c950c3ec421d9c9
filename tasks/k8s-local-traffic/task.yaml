version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-networking, cka-troubleshooting]}
restricted: true
needs: {nodes: 2, workers: 2}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [nodes], verbs: [get, list], clusterWide: true}
- {resources: [daemonsets.apps, statefulsets.apps], verbs: [get, list, watch, create, update, patch, delete], optional: true}
start:
- apply: start/all.yaml
- wait: settled
symptom: local-traffic-policy
steps:
- id: find-client
  points: 4
  checks:
  - id: cut-off
    expect:
      answer:
        parts:
        - truth: {cutOff: {service: cache, clients: [client-1, client-2]}}
- id: let-through
  points: 6
  checks:
  - id: cache-backed
    expect:
      backedBy:
        service: cache
        ports: [{port: 8080}]
        workloads: [{name: deployment/cache, labels: {app: cache}, orAny: true}]
        fromNodes: ["${worker:1}", "${worker:2}"]
  - id: client-1-traffic
    expect:
      traffic: {service: cache, from: client-1}
  - id: client-2-traffic
    expect:
      traffic: {service: cache, from: client-2}
