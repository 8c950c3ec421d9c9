version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-observability, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, services, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/stock.yaml
- wait: {ready: deployment/stock}
- apply: start/shop.yaml
- wait: {ready: deployment/shop}
- patch: &off {object: deployment/stock, merge: {spec: {replicas: 0}}}
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/shop}
      rules:
      - that: pods.all(p, p.status.containerStatuses.all(c, c.restartCount > 0))
- patch: &on {object: deployment/stock, merge: {spec: {replicas: 1}}}
- wait: {ready: deployment/stock}
- wait: {ready: deployment/shop}
symptom: killed-with-back-end
guards:
  lift: {deployment/shop: [probes]}
  bystanders: [deployment/stock, service/stock]
steps:
- id: ride-it-out
  points: 10
  checks:
  - id: probes
    expect:
      holds:
        observe:
          shop: {object: deployment/shop}
          environment: {environmentOf: deployment/shop}
        rules:
        - that: shop.spec.template.spec.containers.exists(c, c.name == 'app' && has(c.livenessProbe))
          else: no-liveness-probe
        - that: environment.filter(c, c.pod == '' && c.container == 'app').all(c, c.env.BACKEND_URL.value == 'http://stock/ready')
          else: back-end-changed
        - that: >-
            shop.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              has(c.readinessProbe) && !has(c.readinessProbe.tcpSocket) &&
              !(has(c.readinessProbe.httpGet) && c.readinessProbe.httpGet.path in ['/', '/healthz']))
          else: readiness-ignores-back-end
        - that: >-
            shop.spec.template.spec.containers.filter(c, c.name == 'app').all(c,
              !(has(c.startupProbe) ? [c.startupProbe, c.livenessProbe] : [c.livenessProbe]).exists(p,
                has(p.httpGet) && p.httpGet.path.matches('^/?ready')))
          else: killed-with-back-end
        # No drill starts a pod in a long outage, so a startup script has to be told by its words.
        - that: >-
            !shop.spec.template.spec.containers.exists(c, has(c.startupProbe) && has(c.startupProbe.exec) &&
              c.startupProbe.exec.command.exists(word, word.matches('/ready|stock|BACKEND_URL')))
          else: killed-with-back-end
        - that: shop.spec.template.spec.containers.filter(c, c.name == 'app').all(c, !has(c.livenessProbe.tcpSocket))
          else: liveness-only-connects
        - that: >-
            shop.spec.template.spec.containers.filter(c, c.name == 'app').map(c, c.livenessProbe).all(p,
              (has(p.initialDelaySeconds) ? p.initialDelaySeconds : 0) + p.periodSeconds + p.timeoutSeconds +
                (p.failureThreshold - 1) * [p.periodSeconds, p.timeoutSeconds].max() <= 10)
          else: liveness-too-slow
        - that: >-
            shop.spec.template.spec.containers.filter(c, c.name == 'app').map(c, c.readinessProbe).all(p,
              p.periodSeconds * [p.failureThreshold, p.successThreshold].max() <= 10)
          else: readiness-too-slow
  - id: outage
    expect:
      drill:
        do:
        - patch: *off
        observe:
          pods: {podsOf: deployment/shop}
        throughout:
        - that: >-
            pods.all(p, p.status.containerStatuses.all(c, has(c.state.running)) && start.pods.exists(old,
              old.metadata.uid == p.metadata.uid &&
              old.status.containerStatuses.map(c, c.restartCount) == p.status.containerStatuses.map(c, c.restartCount)))
          else: restarted-in-outage
        eventually:
        - that: &unready pods.all(p, p.status.conditions.exists(c, c.type == 'Ready' && c.status == 'False'))
          else: ready-in-outage
        within: 30
        # Longer than a liveness probe may take to decide.
        for: 13
  - id: hang
    expect:
      drill:
        do:
        - exec: {in: "pod/${pod:deployment/shop:1}", container: app, command: [killall, -STOP, httpd]}
        undo:
        - exec: {in: "pod/${pod:deployment/shop:1}", container: app, command: [killall, -CONT, httpd]}
        observe:
          hung: {object: "pod/${pod:deployment/shop:1}"}
        eventually:
        - that: >-
            hung.status.containerStatuses.exists(c, c.name == 'app' && (!has(c.state.running) ||
              start.hung.status.containerStatuses.exists(old, old.name == c.name && old.restartCount < c.restartCount)))
          else: hang-not-ended
        # A rule above bounds the probe. The rest is for a kubelet on a busy machine to act and report.
        within: 60
  # It replaces the pod that hung, whose back-off would otherwise grow with each `verify`.
  - id: recovery
    expect:
      drill:
        do:
        - patch: *off
        - wait:
            holds:
              observe:
                pods: {podsOf: deployment/shop}
              rules: [{that: *unready}]
        - delete: "pod/${pod:deployment/shop:1}"
        - patch: *on
        observe:
          pods: {podsOf: deployment/shop}
        eventually:
        - that: >-
            size(pods) >= size(start.pods) && pods.all(p, p.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True'))
          else: not-back
        within: 60
