version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-design, cka-workloads, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, pods/log, services, endpoints, endpointslices.discovery.k8s.io, statefulsets.apps, controllerrevisions.apps, events]
  verbs: [get, list, watch]
- resources: [statefulsets.apps, statefulsets.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
- {resources: [pods/eviction], verbs: [create]}
start:
- apply: start/service.yaml
- apply: start/release-7.2.yaml
- wait: {ready: statefulset/sessions}
- apply: start/release-7.3.yaml
- wait: settled
- apply: start/release-7.2.yaml
- wait: settled
symptom: member-stuck
guards:
  bystanders: [service/sessions]
steps:
- id: recover
  points: 10
  checks:
  # First, so that a set that was shrunk or replaced is told so, whatever has become of its pods.
  - id: guards
    expect:
      guards: {bystanders: [service/sessions]}
  - id: members
    expect:
      holds:
        observe:
          sessions: {object: statefulset/sessions}
          pods: {podsOf: statefulset/sessions}
        rules:
        - that: sessions.spec.template == start.sessions.spec.template
          else: template-changed
        - that: >-
            [sessions.spec.updateStrategy].all(s, s.type == 'RollingUpdate' &&
              (!has(s.rollingUpdate) || !has(s.rollingUpdate.partition) || s.rollingUpdate.partition == 0))
          else: updates-held
        # Both sessions-0 and sessions-1 have to stay.
        - that: >-
            start.pods.all(old, old.metadata.name == 'sessions-2' || pods.exists(p, p.metadata.uid == old.metadata.uid))
          else: sessions-lost
          with:
            names: >-
              start.pods.filter(old, old.metadata.name != 'sessions-2' && !pods.exists(p, p.metadata.uid == old.metadata.uid))
              .map(old, old.metadata.name)
        # A pod's variables cannot be changed, so only a new pod can have the right ones.
        - that: >-
            !pods.exists(p, p.spec.containers.exists(c, has(c.env) &&
              c.env.exists(e, e.name == 'PORT' && e.value != '8080')))
          else: member-stuck
  - id: sessions-backed
    expect:
      backedBy:
        service: sessions
        headless: true
        ports: [{port: 8080}]
        workloads: [{name: statefulset/sessions, replicas: 3}]
