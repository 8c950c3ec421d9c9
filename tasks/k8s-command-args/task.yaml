version: 1
about: {difficulty: easy, minutes: 7, domains: [ckad-design, ckad-observability, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/release-1.yaml
- wait: {ready: deployment/catalog}
- apply: start/release-2.yaml
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/catalog}
      rules:
      - that: pods.exists(p, has(p.status.containerStatuses) && p.status.containerStatuses.exists(c, c.restartCount > 0))
symptom: pod-crashing
guards:
  lift: {deployment/catalog: [program]}
steps:
- id: start-server
  points: 10
  checks:
  - id: release
    expect:
      holds:
        observe:
          catalog: {object: deployment/catalog}
        rules:
        - that: >-
            catalog.spec.template.spec.containers.exists(c, c.name == 'app' &&
              ((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).exists(word, word.contains('server')) &&
              !((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).exists(word, word.contains('/dev/shm')))
          else: server-not-run
        - that: >-
            catalog.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              quantity(c.resources.limits.memory).compareTo(quantity('64Mi')) == 0)
          else: limit-changed
  - id: settings
    expect:
      holds:
        observe:
          seen:
            exec:
              in: deployment/catalog
              container: app
              # Only the program itself counts, and not some other server with a page of that name.
              command:
              - sh
              - -c
              - >-
                ps -o args | grep -Eq '^([{].*[}] )?[a-z/]*sh [^ ]*server( |$)' &&
                wget -T 5 -qO- http://127.0.0.1:8080/settings
        rules:
        - {that: "seen.all(r, r.exit == 0)", else: not-answering}
        - that: seen.all(r, r.output.split('\n') == ['BANNER=Summer sale', 'CURRENCY=EUR'])
          else: wrong-settings
          with:
            found: seen.filter(r, r.output.split('\n') != ['BANNER=Summer sale', 'CURRENCY=EUR'])[0].output.split('\n')
