version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-observability]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
start:
- apply: start/all.yaml
- wait: settled
symptom: no-readiness-probe
guards:
  bystanders: [service/tickets]
steps:
- id: add-probes
  points: 10
  checks:
  - id: probes
    expect:
      holds:
        observe:
          probed: {object: deployment/tickets}
        rules:
        - that: >-
            size(probed.spec.template.spec.containers) == 1 && !has(probed.spec.template.spec.initContainers)
          else: more-containers
        - {that: "has(probed.spec.template.spec.containers[0].readinessProbe)", else: no-readiness-probe}
        - {that: "has(probed.spec.template.spec.containers[0].livenessProbe)", else: no-liveness-probe}
        - that: >-
            probed.spec.template.spec.containers.all(c,
              [c.readinessProbe, c.livenessProbe].all(p, has(p.httpGet) && !has(p.httpGet.host)))
          else: not-asking
        - {that: "!has(probed.spec.template.spec.containers[0].startupProbe)", else: third-probe}
        - that: >-
            probed.spec.template.spec.containers.all(c, [c.readinessProbe.httpGet, c.livenessProbe.httpGet].all(ask,
              ask.scheme == 'HTTP' && (string(ask.port) == '8000' ||
                c.ports.exists(p, p.containerPort == 8000 && has(p.name) && p.name == string(ask.port)))))
          else: no-such-port
        # On real nodes, a liveness probe with a wrong path would kill only after the verdict.
        - that: >-
            probed.spec.template.spec.containers.all(c,
              [c.readinessProbe, c.livenessProbe].all(p, p.httpGet.path.matches('^/*(ready|index[.]html)?([?].*)?$')))
          else: no-such-page
          with: {found: "[probed.spec.template.spec.containers[0]].map(c, [c.readinessProbe.httpGet.path, c.livenessProbe.httpGet.path])[0]"}
        - that: probed.spec.template.spec.containers.map(c, c.readinessProbe).all(p, p.periodSeconds == 5 && p.failureThreshold == 2)
          else: readiness-timing
          with:
            period: probed.spec.template.spec.containers[0].readinessProbe.periodSeconds
            failures: probed.spec.template.spec.containers[0].readinessProbe.failureThreshold
        - that: >-
            probed.spec.template.spec.containers.map(c, c.livenessProbe).all(p,
              p.initialDelaySeconds == 15 && p.periodSeconds == 20 && p.failureThreshold == 3)
          else: liveness-timing
          with:
            delay: "probed.spec.template.spec.containers.map(c, has(c.livenessProbe.initialDelaySeconds) ? c.livenessProbe.initialDelaySeconds : 0)"
            period: probed.spec.template.spec.containers[0].livenessProbe.periodSeconds
            failures: probed.spec.template.spec.containers[0].livenessProbe.failureThreshold
        - that: >-
            probed.spec.template.spec.containers.all(c, [c.readinessProbe, c.livenessProbe].all(p, p.timeoutSeconds <= p.periodSeconds))
          else: too-patient
  - id: backed
    expect:
      backedBy:
        service: tickets
        ports: [{port: 80}]
        workloads: [{name: deployment/tickets, replicas: 2, followsSwitch: true}]
