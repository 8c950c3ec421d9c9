version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-observability, cka-networking, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [pods/status], verbs: [get, patch, update]}
start:
- apply: start/all.yaml
- wait: settled
symptom: readiness-gate
steps:
- id: find-condition
  points: 3
  checks:
  - id: condition
    expect:
      answer:
        parts:
        - truth: {values: {kind: pod, labels: {app: api}, path: "spec.readinessGates[*].conditionType"}}
          also:
            example.com/lb-registered:
            - lb-registered
            - "conditionType: example.com/lb-registered"
            - '"conditionType":"example.com/lb-registered"'
- id: open-one
  points: 3
  checks:
  - id: gate-kept
    expect:
      field:
        object: deployment/api
        path: "spec.template.spec.readinessGates[*].conditionType"
        is: {equals: example.com/lb-registered}
  - id: api-backed
    expect:
      backedBy:
        service: api
        ports: [{port: 8080}]
        workloads: [{name: deployment/api, replicas: 2, gatesOpen: 1}]
- id: remove-gate
  points: 4
  checks:
  - id: no-gate
    expect:
      field: {object: deployment/api, path: "spec.template.spec.readinessGates[*].conditionType", is: absent}
  - id: api-backed
    expect:
      backedBy:
        service: api
        ports: [{port: 8080}]
        workloads: [{name: deployment/api, replicas: 2, followsSwitch: true}]
