version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-design, ckad-observability, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
start:
- apply: start/release-4.1.yaml
- wait: {ready: deployment/catalog}
# Its image has a variable in its name. One that a start spells out would be preloaded, and known to simulated nodes.
- apply: start/release-4.2.yaml
- wait: settled
symptom: other-image
guards:
  lift: {deployment/catalog: [image]}
steps:
- id: finish-release
  points: 10
  checks:
  - id: release
    expect:
      holds:
        observe:
          catalog: {object: deployment/catalog}
        rules:
        - that: >-
            catalog.spec.template.metadata.labels.release == '4.2' &&
            catalog.spec.template.spec.containers.exists(c,
              has(c.env) && c.env.exists(e, e.name == 'IMAGE_CDN') &&
              c.env.all(e, e.name != 'IMAGE_CDN' || has(e.value) && e.value == 'images.example.com'))
          else: release-withdrawn
        - that: >-
            catalog.spec.template.spec.initContainers.filter(c, !has(c.restartPolicy)).map(c, c.name)
            .filter(name, name in ['check-config', 'migrate']) == ['check-config', 'migrate']
          else: init-step-lost
        - that: >-
            [catalog.spec.template.spec.initContainers, catalog.spec.template.spec.containers].all(group, group.all(c,
              c.image in ['busybox:1.37', 'library/busybox:1.37', 'docker.io/busybox:1.37', 'docker.io/library/busybox:1.37']))
          else: other-image
