version: 1
about: {difficulty: hard, minutes: 12, domains: [cka-networking, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, endpoints, endpointslices.discovery.k8s.io, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
- patch: {object: service/billing, merge: {spec: {selector: null}}}
- apply: start/addresses.yaml
- wait: settled
symptom: leftover-slice
steps:
- id: find-addresses
  points: 4
  checks:
  - id: stale-addresses
    expect:
      answer:
        # A fix may write the host's own address into the old slice.
        asOfStart: true
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
              path: "endpoints[*].addresses[0]"
- id: remove-slice
  points: 6
  checks:
  - id: billing-routed
    expect:
      manual: {service: billing, ports: [{port: 8080}], hosts: [billing-host], through: either}
  - id: billing-traffic
    expect:
      traffic: {service: billing, from: client, requests: 10}
