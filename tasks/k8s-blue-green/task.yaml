version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-deployment, ckad-networking]}
restricted: true
permissions:
- resources: [pods, pods/log, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale, services]
  verbs: [get, update, patch]
start:
- apply: start/all.yaml
- wait: settled
symptom: pod-not-ready
guards: {}
steps:
- id: prepare
  points: 5
  checks:
  - id: releases
    keep: true
    expect:
      holds:
        observe:
          blue: {object: deployment/tickets-blue}
          green: {object: deployment/tickets-green}
          containers: {environmentOf: deployment/tickets-green}
        rules:
        - that: >-
            blue.spec.template.spec == start.blue.spec.template.spec &&
            blue.spec.template.metadata.labels == start.blue.spec.template.metadata.labels
          else: blue-changed
        - that: >-
            green.spec.template.metadata.labels.release == '6.0' &&
            containers.filter(c, 'POD' in c.env).all(c, c.env.SEAT_MAP.value == 'on')
          else: not-the-release
  - id: blue-serves
    expect:
      backedBy: {service: tickets, ports: [{port: 8080}], workloads: [{name: deployment/tickets-blue, replicas: 2}]}
  - id: green-ready
    expect:
      healthy: {name: deployment/tickets-green, replicas: 2}
- id: switch
  points: 5
  checks:
  - id: green-serves
    expect:
      backedBy: {service: tickets, ports: [{port: 8080}], workloads: [{name: deployment/tickets-green, replicas: 2}]}
  - id: blue-ready
    expect:
      healthy: {name: deployment/tickets-blue, replicas: 2}
  - id: green-traffic
    expect:
      traffic: {service: tickets, from: client, requests: 4}
