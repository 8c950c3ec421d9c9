version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-networking]}
restricted: true
needs: {manyPods: true}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: too-few-replicas
steps:
- id: scale-up
  points: 3
  checks:
  - id: fleet-backed
    keep: true
    expect:
      backedBy: {service: fleet, ports: [{port: 8080}], workloads: [{name: deployment/fleet, replicas: 256}]}
- id: count-slices
  points: 4
  checks:
  - id: split
    expect:
      answer:
        parts:
        - name: slices
          called: [EndpointSlices, EndpointSlice, слайс, 슬라이스]
          reads: number
          truth: {count: {kind: endpointslice, labels: {kubernetes.io/service-name: fleet}, path: metadata.name}}
        - name: largest
          called: [biggest, max, самый большой, самом большом, максимум, 가장 큰, 최대]
          reads: number
          truth: {longest: {kind: endpointslice, labels: {kubernetes.io/service-name: fleet}, path: endpoints}}
- id: find-slice
  points: 3
  checks:
  - id: slice
    expect:
      answer:
        parts:
        - truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: fleet}
              where: "@.endpoints[?@.targetRef.name=='${pod:deployment/fleet:200}']"
              path: "metadata.name"
