version: 1
about: {difficulty: medium, minutes: 8, domains: [ckad-design]}
restricted: true
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
start:
- apply: start/release-6.0.yaml
- wait: {ready: deployment/bookings}
- apply: start/release-6.1.yaml
- wait: settled
symptom: proxy-not-alongside
guards: {}
steps:
- id: finish-release
  points: 10
  checks:
  - id: order
    expect:
      holds:
        observe:
          bookings: {object: deployment/bookings}
        rules:
        - that: >-
            bookings.spec.template.metadata.labels.release == '6.1' &&
            bookings.spec.template.spec.containers.exists(c,
              has(c.env) && c.env.exists(e, e.name == 'WAITING_LIST') &&
              c.env.all(e, e.name != 'WAITING_LIST' || has(e.value) && e.value == 'true'))
          else: release-withdrawn
        - that: >-
            [bookings.spec.template.spec].all(pod, pod.containers.exists(c, c.name == 'proxy') ||
              has(pod.initContainers) && pod.initContainers.exists(c, c.name == 'proxy'))
          else: proxy-missing
        - that: bookings.spec.template.spec.initContainers.exists(c, c.name == 'migrate' && !has(c.restartPolicy))
          else: migration-lost
        - that: >-
            bookings.spec.template.spec.initContainers.map(c, c.name)
            .filter(name, name in ['proxy', 'migrate']) == ['proxy', 'migrate']
          else: proxy-too-late
        - that: >-
            bookings.spec.template.spec.initContainers.exists(c,
              c.name == 'proxy' && has(c.restartPolicy) && c.restartPolicy == 'Always')
          else: proxy-not-alongside
        - that: >-
            bookings.spec.template.spec.initContainers.exists(c, c.name == 'migrate' &&
              has(c.env) && c.env.exists(e, e.name == 'DB_ADDRESS') &&
              c.env.all(e, e.name != 'DB_ADDRESS' || has(e.value) && e.value == 'localhost:9000'))
          else: address-changed
