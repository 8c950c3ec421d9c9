version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, ckad-deployment, cka-workloads]}
restricted: true
permissions:
- {resources: [pods, replicasets.apps, resourcequotas, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [get, list, watch, update, patch]}
start:
- apply: start/before.yaml
- wait: {ready: deployment/checkout}
- wait: {ready: deployment/mailer}
# While the quota's count lags, it would let a pod of the release in.
- wait:
    holds:
      observe:
        quota: {object: resourcequota/team}
      rules:
      - that: quota.status.used['requests.cpu'] == '200m'
- apply: start/release-1.8.yaml
- wait: settled
symptom: no-room-for-release
steps:
- id: finish-release
  points: 10
  checks:
  # It comes first, so that room taken from elsewhere is refused for what it is.
  - id: others-untouched
    expect:
      holds:
        observe:
          quota: {object: resourcequota/team}
          mailer: {object: deployment/mailer}
        rules:
        - {that: quota.spec == start.quota.spec, else: quota-changed}
        - {that: mailer.spec == start.mailer.spec, else: neighbour-changed}
  - id: release-fits
    expect:
      holds:
        observe:
          app: {object: deployment/checkout}
        rules:
        - that: >-
            app.spec.template.metadata.labels.release == '1.8' &&
            app.spec.template.spec.containers.exists(c, c.env.exists(e, e.name == 'GIFT_WRAP' && e.value == 'true'))
          else: release-withdrawn
        - that: >-
            app.spec.template.spec.containers.map(c, c.resources) ==
            start.app.spec.template.spec.containers.map(c, c.resources)
          else: resources-changed
        # A share of the replicas rounds up for the surge, and down for what may be unavailable.
        - that: >-
            app.spec.replicas + (app.spec.strategy.type == 'Recreate' ? 0 :
              [string(app.spec.strategy.rollingUpdate.maxSurge)].map(v,
                v.endsWith('%') ? (int(v.replace('%', '')) * app.spec.replicas + 99) / 100 : int(v))[0]) <= 3
          else: no-room-for-release
        - that: >-
            app.spec.replicas < 3 || app.spec.strategy.type == 'RollingUpdate' &&
              [string(app.spec.strategy.rollingUpdate.maxUnavailable)].all(v,
                (v.endsWith('%') ? int(v.replace('%', '')) * app.spec.replicas / 100 : int(v)) <= 1)
          else: too-few-ready
        - that: "!app.status.conditions.exists(c, c.type == 'ReplicaFailure' && c.status == 'True')"
          else: pod-still-wanted
guards:
  bystanders: [resourcequota/team, deployment/mailer]
