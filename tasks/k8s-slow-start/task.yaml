version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-observability, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/all.yaml
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/search}
      rules:
      - that: pods.all(p, p.status.containerStatuses.all(c, c.restartCount > 0))
symptom: killed-while-starting
guards:
  lift: {deployment/search: [probes]}
steps:
- id: let-it-start
  points: 10
  checks:
  - id: probes
    expect:
      holds:
        observe:
          search: {object: deployment/search}
        rules:
        - that: search.spec.template.spec.containers.exists(c, c.name == 'app' && has(c.livenessProbe))
          else: no-liveness-probe
        - that: search.spec.template.spec.containers.filter(c, c.name == 'app').all(c, c.readinessProbe.httpGet.path == '/ready')
          else: readiness-changed
        - that: search.spec.template.spec.containers.filter(c, c.name == 'app').all(c, !has(c.livenessProbe.tcpSocket))
          else: liveness-only-connects
        # No drill has a bad day, so a script that only waits out today's warm-up has to be told by its words.
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              !has(c.startupProbe) || !has(c.startupProbe.exec) ||
              c.startupProbe.exec.command.exists(word, word.matches('wget|netstat|httpd|8080|1F90|/www')))
          else: startup-asks-nothing
        # The first probe may come as soon as the initial delay is over.
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app')
              .map(c, has(c.startupProbe) ? c.startupProbe : c.livenessProbe)
              .all(p, (has(p.initialDelaySeconds) ? p.initialDelaySeconds : 0) + (p.failureThreshold - 1) * p.periodSeconds >= 30)
          else: killed-while-starting
          with:
            seconds: >-
              search.spec.template.spec.containers.filter(c, c.name == 'app')
                .map(c, has(c.startupProbe) ? c.startupProbe : c.livenessProbe)
                .map(p, (has(p.initialDelaySeconds) ? p.initialDelaySeconds : 0) + (p.failureThreshold - 1) * p.periodSeconds)
        # Every delay counts from the container's start. The pod is ready after the warm-up and the other probes' delays.
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c, [c.livenessProbe].all(p,
              [p.periodSeconds + p.timeoutSeconds + (p.failureThreshold - 1) * [p.periodSeconds, p.timeoutSeconds].max()].all(decides,
                decides <= 10 && (!has(p.initialDelaySeconds) || p.initialDelaySeconds + decides - 10 <= [
                  12,
                  has(c.readinessProbe) && has(c.readinessProbe.initialDelaySeconds) ? c.readinessProbe.initialDelaySeconds : 0,
                  has(c.startupProbe) && has(c.startupProbe.initialDelaySeconds) ? c.startupProbe.initialDelaySeconds : 0
                ].max()))))
          else: liveness-too-slow
        - that: >-
            search.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              (has(c.startupProbe) ? [c.startupProbe, c.readinessProbe] : [c.readinessProbe]).all(p,
                [12, has(p.initialDelaySeconds) ? p.initialDelaySeconds : 0].max() + p.periodSeconds * p.successThreshold <= 45))
          else: ready-too-late
  # A new pod also has no back-off from the hang of an earlier `verify`.
  - id: start
    expect:
      drill:
        do:
        - delete: "pod/${pod:deployment/search:1}"
        observe:
          pods: {podsOf: deployment/search}
        throughout:
        - that: >-
            !pods.exists(p, !start.pods.exists(old, old.metadata.uid == p.metadata.uid) &&
              has(p.status.containerStatuses) && p.status.containerStatuses.exists(c, c.restartCount > 0))
          else: new-pod-restarted
        eventually:
        - that: >-
            pods.exists(p, !start.pods.exists(old, old.metadata.uid == p.metadata.uid) &&
              p.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True'))
          else: new-pod-not-ready
        within: 60
  - id: hang
    expect:
      drill:
        do:
        - exec: {in: "pod/${pod:deployment/search:1}", container: app, command: [killall, -STOP, httpd]}
        undo:
        - exec: {in: "pod/${pod:deployment/search:1}", container: app, command: [killall, -CONT, httpd]}
        observe:
          hung: {object: "pod/${pod:deployment/search:1}"}
        eventually:
        - that: >-
            hung.status.containerStatuses.exists(c, c.name == 'app' && (!has(c.state.running) ||
              start.hung.status.containerStatuses.exists(old, old.name == c.name && old.restartCount < c.restartCount)))
          else: hang-not-ended
        # A rule above bounds the probe. The rest is for a kubelet on a busy machine to act and report.
        within: 60
