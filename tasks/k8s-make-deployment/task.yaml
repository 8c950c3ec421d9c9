version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-deployment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/service.yaml
- wait: settled
symptom: no-deployment
guards:
  bystanders: [service/notes]
steps:
- id: roll-out
  points: 10
  checks:
  - id: as-ordered
    expect:
      holds:
        observe:
          made: {objects: {kind: deployment, name: notes}}
        rules:
        - {that: size(made) == 1, else: no-deployment}
        - {that: "made[0].spec.replicas == 4", else: wrong-replicas, with: {found: "made[0].spec.replicas"}}
        - that: >-
            size(made[0].spec.template.spec.containers) == 1 &&
            made[0].spec.template.spec.containers[0].image.matches('^(docker[.]io/)?(library/)?busybox:1[.]37$')
          else: wrong-image
          with: {found: "made[0].spec.template.spec.containers.map(c, c.image)"}
        - that: >-
            made[0].spec.template.spec.containers.all(c,
              ((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).join(' ').trim()
              .matches('^((/bin/)?a?sh -c (exec )?)?(/bin/)?httpd (-f -p 8000|-p 8000 -f)$'))
          else: wrong-command
        - that: "[made[0].spec.template.metadata.labels].all(own, own.app == 'notes' && own.tier == 'backend')"
          else: labels-missing
        - {that: "!has(made[0].spec.paused) || !made[0].spec.paused", else: paused}
        - {that: "made[0].spec.strategy.type == 'RollingUpdate'", else: all-at-once}
        # A percentage rounds down here and up for the surge. If both come to zero, the controller takes one pod away.
        - that: >-
            [string(made[0].spec.strategy.rollingUpdate.maxUnavailable)].all(n,
              n.endsWith('%') ? int(n.replace('%', '')) * made[0].spec.replicas < 100 : n == '0') &&
            int(string(made[0].spec.strategy.rollingUpdate.maxSurge).replace('%', '')) > 0
          else: below-strength
        - that: >-
            [string(made[0].spec.strategy.rollingUpdate.maxSurge)].all(n,
              n.endsWith('%') ? int(n.replace('%', '')) * made[0].spec.replicas <= 100 : int(n) <= 1)
          else: too-many-extra
          with: {found: "made[0].spec.strategy.rollingUpdate.maxSurge"}
  - id: serving
    expect:
      backedBy:
        service: notes
        ports: [{port: 80}]
        workloads: [{name: deployment/notes}]
