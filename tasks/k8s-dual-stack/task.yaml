version: 1
about: {difficulty: medium, minutes: 12, domains: [cka-networking]}
restricted: true
needs: {dualStack: true}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: single-stack
steps:
- id: both-families
  points: 4
  checks:
  - id: web-backed
    keep: true
    expect:
      backedBy: {service: web, dualStack: true, ports: [{port: 8080}], workloads: [{name: deployment/web, replicas: 2}]}
  - id: web-traffic
    expect:
      traffic: {service: web, from: client}
- id: ipv6-slice
  points: 3
  checks:
  - id: slice
    expect:
      answer:
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: web}
              where: "@.addressType=='IPv6'"
              path: "metadata.name"
- id: endpoints-family
  points: 3
  checks:
  - id: family
    expect:
      answer:
        parts:
        - truth: {values: {kind: service, name: web, path: "spec.ipFamilies[0]"}}
          also: {IPv4: [v4, "4"], IPv6: [v6, "6"]}
