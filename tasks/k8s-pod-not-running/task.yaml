version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-networking, ckad-observability, cka-troubleshooting]}
restricted: true
handouts: [report.yaml]
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [nodes], verbs: [get, list, patch, update], clusterWide: true, optional: true}
start:
- labelNodes: {labels: {"${namespace}/pool": null}}
- apply: start/workloads.yaml
# A pod that finishes without ever being Ready stays in a slice that it was in, so the Services come after.
- wait: {finished: pod/report}
- apply: start/services.yaml
- wait: settled
symptom: pod-unschedulable
steps:
- id: queue
  points: 4
  checks:
  - id: queue-backed
    keep: true
    expect:
      backedBy: {service: queue, ports: [{port: 8080}], workloads: [{name: deployment/queue, labels: {app: queue}}]}
- id: report
  points: 3
  checks:
  - id: report-backed
    keep: true
    expect:
      backedBy: {service: report, ports: [{port: 8080}], workloads: [{name: pod/report, labels: {app: report}, orAny: true}]}
- id: mail
  points: 3
  checks:
  - id: mail-backed
    expect:
      backedBy: {service: mail, ports: [{port: 8080}], workloads: [{name: deployment/mail, labels: {app: mail}}]}
