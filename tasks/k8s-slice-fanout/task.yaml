version: 1
about: {difficulty: hard, minutes: 15, domains: [cka-networking]}
restricted: true
needs: {manyPods: true}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/fleet.yaml
- wait: settled
# The Service comes last, so that its slices are full.
- apply: start/service.yaml
- wait: settled
symptom: none-taken-out
steps:
- id: take-out
  points: 3
  checks:
  - id: selector-kept
    expect:
      field: {object: service/fleet, path: spec.selector, is: {equals: {app: fleet}}}
  - id: one-out
    expect:
      oneTakenOut: {service: fleet, workload: deployment/fleet}
- id: changed-slices
  points: 3
  checks:
  - id: changed
    expect:
      answer:
        parts:
        - truth: {changedSlices: fleet}
- id: count-bytes
  points: 4
  checks:
  - id: bytes
    expect:
      answer:
        parts:
        - name: endpoints
          called: [эндпоинт, 엔드포인트]
          reads: bytes
          truth: {endpointsBytes: {service: fleet, times: 500}}
          mistakes:
            one-node: {endpointsBytes: {service: fleet, times: 1}}
        - name: slice
          called: [slices, EndpointSlice, EndpointSlices, слайс, 슬라이스]
          reads: bytes
          truth: {sliceBytes: {service: fleet, times: 500}}
          mistakes:
            one-node: {sliceBytes: {service: fleet, times: 1}}
            all-slices: {allSlicesBytes: {service: fleet, times: 500}}
