version: 1
about: {difficulty: easy, minutes: 7, domains: [ckad-environment, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/release-2.0.yaml
- wait: {ready: deployment/search}
- apply: start/release-2.1.yaml
- wait:
    holds:
      observe:
        pods: {objects: {kind: pod, labels: {release: "2.1"}}}
      rules:
      - that: pods.all(p, p.status.containerStatuses.all(c, c.lastState.terminated.exitCode == 137))
symptom: limit-too-low
guards: {}
steps:
- id: keep-running
  points: 10
  checks:
  - id: sized
    expect:
      holds:
        observe:
          search: {object: deployment/search}
        rules:
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              c.env.exists(e, e.name == 'APP_MEMORY' && e.value == '48'))
          else: work-changed
        # A limit of 0 is none.
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              quantity(c.resources.limits.memory).isGreaterThan(quantity('0')))
          else: no-limit
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              !quantity(c.resources.limits.memory).isGreaterThan(quantity('96Mi')))
          else: over-budget
          with: &limit {limit: "search.spec.template.spec.containers.filter(c, c.name == 'app')[0].resources.limits.memory"}
        # Just above the working set, it would be killed on one node and not on another.
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              !quantity(c.resources.limits.memory).isLessThan(quantity('60Mi')))
          else: limit-too-low
          with: *limit
        # Where there is no request, the limit stands for it.
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').map(c, c.resources).all(r,
              !has(r.requests) || !has(r.requests.memory) || !quantity(r.requests.memory).isLessThan(quantity('48Mi')))
          else: request-too-low
          with: {request: "search.spec.template.spec.containers.filter(c, c.name == 'app')[0].resources.requests.memory"}
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              start.search.spec.template.spec.containers.all(old,
                c.livenessProbe == old.livenessProbe && c.readinessProbe == old.readinessProbe))
          else: probes-changed
  - id: loaded
    expect:
      holds:
        observe:
          # The resident size of the container's largest process, in whole MiB.
          held:
            exec:
              in: deployment/search
              container: app
              command: [sh, -c, "cat /proc/[0-9]*/status 2>/dev/null | awk '/^RssAnon:/ && $2 > most { most = $2 } END { print int(most / 1024) }'"]
        rules:
        - that: held.all(r, int(r.output) >= 48)
          else: working-set-not-held
          within: 3
        for: 3
