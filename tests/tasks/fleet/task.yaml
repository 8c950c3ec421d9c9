version: 1
needs: {manyPods: true}
permissions: [{resources: [deployments.apps/scale], verbs: [patch]}]
start:
- apply: start.yaml
- wait: {ready: deployment/fleet}
- wait: {published: fleet}
symptom: too-few-replicas
steps:
- id: scale
  points: 1
  checks:
  - id: fleet-backed
    expect:
      backedBy: {service: fleet, ports: [{port: 8080}], workloads: [{name: deployment/fleet, replicas: 256}]}
  - id: fleet-traffic
    expect:
      traffic: {service: fleet, from: client}
