version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-environment, cka-workloads, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
start:
- apply: start/before.yaml
- wait: settled
- apply: start/platform.yaml
- wait: {ready: deployment/newsletter}
- apply: start/release-5.2.yaml
- wait: settled
symptom: pod-not-started
guards:
  bystanders: [configmap/mail, deployment/newsletter]
steps:
- id: finish-release
  points: 10
  checks:
  # It comes first, so that a fix at the wrong end is refused for what it is.
  - id: release
    expect:
      holds:
        observe:
          mail: {object: configmap/mail}
          signup: {object: deployment/signup}
        rules:
        - {that: mail.data == start.mail.data, else: shared-settings-changed}
        - that: >-
            signup.spec.template.metadata.labels.release == '5.2' &&
            signup.spec.template.spec.containers.exists(c,
              has(c.env) && c.env.exists(e, e.name == 'WELCOME_MAIL') &&
              c.env.all(e, e.name != 'WELCOME_MAIL' || has(e.value) && e.value == 'true'))
          else: release-withdrawn
  - id: environment
    expect:
      holds:
        observe:
          signup: {environmentOf: deployment/signup}
        rules:
        - that: >-
            ['SMTP_HOST', 'SMTP_PORT', 'SENDER'].all(name, signup.all(c, name in c.env))
          else: variable-missing
          with:
            names: >-
              ['SMTP_HOST', 'SMTP_PORT', 'SENDER'].filter(name, signup.exists(c, !(name in c.env)))
        - that: >-
            ['SMTP_HOST', 'SMTP_PORT', 'SENDER'].all(name, signup.all(c, c.env[name].from == 'configmap/mail'))
          else: own-copy
          with:
            names: >-
              ['SMTP_HOST', 'SMTP_PORT', 'SENDER'].filter(name, signup.exists(c, c.env[name].from != 'configmap/mail'))
        - that: >-
            signup.all(c,
              c.env.SMTP_HOST.key == 'RELAY_HOST' && c.env.SMTP_PORT.key == 'RELAY_PORT' && c.env.SENDER.key == 'SENDER')
          else: other-settings
        - that: signup.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pod: "signup.filter(c, size(c.stale) > 0)[0].pod"}
