# yaml-language-server: $schema=.schema/task.json
version: 1
about: {difficulty: easy, minutes: 5, domains: [ckad-networking]}
restricted: true
# What solving it takes. `task test` runs the right fixes with this and no more.
permissions:
- {resources: [pods, endpoints, endpointslices.discovery.k8s.io, deployments.apps], verbs: [get, list, watch]}
- {resources: [services, configmaps], verbs: [get, list, create, update, patch, delete]}
start:
- apply: start/all.yaml
- wait: settled
# The code with which the first step that is no question has to be refused at the start.
symptom: selector-value-mismatch
# No fix may delete, scale down or hollow out a workload of the start. `lift` takes single guards off.
guards: {}
steps:
- id: find-label
  points: 2
  checks:
  - id: label
    expect:
      answer:
        parts:
        - truth: {values: {kind: pod, path: metadata.labels.app}}
- id: fix-selector
  points: 5
  checks:
  - id: web-backed
    keep: true
    expect:
      backedBy: {service: web, ports: [{port: 8080}], workloads: [{name: deployment/web, replicas: 2}]}
- id: open-shop
  points: 3
  checks:
  - id: mode
    expect:
      holds:
        observe: {settings: {object: configmap/settings}}
        # The sentence of `shop-closed` is in en.md.
        rules: [{that: "settings.data.mode == 'open'", else: shop-closed, with: {mode: settings.data.mode}}]
