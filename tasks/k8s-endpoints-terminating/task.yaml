version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/workloads.yaml
- wait: settled
- delete: pod/api-old
- wait: {finished: pod/api-old}
- apply: start/service.yaml
- wait: settled
symptom: none-terminating
steps:
- id: delete-pod
  points: 3
  checks:
  - id: api-terminating
    expect:
      terminating: {service: api, workload: deployment/api}
  - id: deployment-stays
    expect:
      field: {object: deployment/api, path: metadata.deletionTimestamp, is: absent}
- id: read-conditions
  points: 4
  checks:
  - id: conditions
    expect:
      answer:
        parts:
        - name: ready
          reads: yesNo
          truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: api}
              path: "endpoints[?@.conditions.terminating==true].conditions.ready"
        - name: serving
          reads: yesNo
          truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: api}
              path: "endpoints[?@.conditions.terminating==true].conditions.serving"
        - name: terminating
          reads: yesNo
          truth:
            values:
              kind: endpointslice
              labels: {kubernetes.io/service-name: api}
              path: "endpoints[?@.conditions.terminating==true].conditions.terminating"
- id: release-pod
  points: 3
  checks:
  - id: old-pod-gone
    expect:
      absent: pod/api-old
