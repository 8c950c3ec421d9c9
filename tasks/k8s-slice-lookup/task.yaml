version: 1
about: {difficulty: easy, minutes: 8, domains: [cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
start:
- apply: start/all.yaml
- wait: settled
- apply: start/addresses.yaml
- wait: settled
steps:
- id: list-slices
  points: 4
  checks:
  - id: slices
    expect:
      answer:
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: api}
              path: "metadata.name"
          mistakes:
            by-name:
              values: {kind: endpointslice, where: "match(@.metadata.name, 'api.*')", path: "metadata.name"}
- id: ready-addresses
  points: 3
  checks:
  - id: addresses
    expect:
      answer:
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: api}
              path: "endpoints[?@.conditions.ready!=false].addresses[0]"
          mistakes:
            all-listed:
              values:
                kind: endpointslice
                labels: {kubernetes.io/service-name: api}
                path: "endpoints[*].addresses[0]"
- id: unready-node
  points: 3
  checks:
  - id: node
    expect:
      answer:
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: api}
              path: "endpoints[?@.conditions.ready==false].nodeName"
