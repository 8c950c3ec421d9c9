version: 1
about: {difficulty: medium, minutes: 6, domains: [ckad-networking, ckad-observability, cka-networking, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [nodes], verbs: [get, list], clusterWide: true, optional: true}
draw:
  step: repair
  targets: [orders]
  hands: [1]
  faults:
  - id: selector-value
    symptom: selector-value-mismatch
    changes:
    - object: service/orders
      merge: {spec: {selector: {app: orders-v1}}}
  - id: selector-key
    symptom: selector-key-missing
    changes:
    - object: service/orders
      merge: {spec: {selector: {track: stable}}}
    - object: deployment/orders
      merge: {metadata: {labels: {track: stable}}}
  - id: replicas
    symptom: too-few-replicas
    changes:
    - object: deployment/orders
      merge: {spec: {replicas: 0}}
  - id: probe
    symptom: pod-not-ready
    changes:
    - object: deployment/orders
      merge: {spec: {template: {spec: {containers: [{name: server, readinessProbe: {httpGet: {path: /healthz}}}]}}}}
  - id: target-port
    symptom: wrong-target-port
    changes:
    - object: service/orders
      merge: {spec: {ports: [{name: http, port: 8000}]}}
  - id: port-name
    symptom: named-port-missing
    changes:
    - object: service/orders
      merge: {spec: {ports: [{name: http, port: 8000, targetPort: web}]}}
  - id: protocol
    symptom: protocol-mismatch
    changes:
    - object: service/orders
      merge: {spec: {ports: [{name: http, port: 8000, targetPort: 8080, protocol: UDP}]}}
start:
- apply: start/all.yaml
- wait: settled
steps:
- id: repair
  points: 10
  checks:
  - id: backed
    expect:
      backedBy:
        service: orders
        ports: [{port: 8000}]
        workloads: [{name: deployment/orders, replicas: 2, labels: {app: orders}, followsSwitch: true}]
  - id: answers
    expect:
      traffic: {service: orders, from: client}
