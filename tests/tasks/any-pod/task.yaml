version: 1
permissions: [{resources: [deployments.apps/scale], verbs: [patch]}]
start:
- apply: start.yaml
- wait: settled
symptom: too-few-replicas
steps:
- id: serve
  points: 1
  checks:
  - id: web-backed
    expect:
      backedBy:
        service: web
        ports: [{port: 80}]
        workloads: [{name: deployment/web, labels: {app: web}, orAny: true}]
  - id: web-traffic
    expect:
      traffic: {service: web, from: client}
