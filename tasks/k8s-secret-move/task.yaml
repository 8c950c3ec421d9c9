version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-environment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, secrets, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
- {resources: [configmaps, secrets], verbs: [create, update, patch, delete]}
- {resources: [replicasets.apps], verbs: [delete]}
start:
- apply: start/before.yaml
- wait: {ready: deployment/invoices}
- apply: start/hotfix.yaml
- wait: settled
symptom: old-password-in-use
guards:
  bystanders: [secret/db-passwords, deployment/payroll]
steps:
- id: replace-password
  points: 10
  checks:
  - id: password
    expect:
      holds:
        observe:
          app: {environmentOf: deployment/invoices}
          mounted: {filesOf: deployment/invoices}
        rules:
        - that: >-
            !app.exists(c, 'DB_PASSWORD' in c.env && has(c.env.DB_PASSWORD.value) &&
              c.env.DB_PASSWORD.value == 'tulip+4471+harbor')
          else: old-password-in-use
        - that: >-
            app.filter(c, c.pod == '').all(c, has(c.env.DB_PASSWORD.value) && c.env.DB_PASSWORD.value == 'cedar+9026+meadow')
          else: wrong-password
        - that: >-
            app.all(c, c.env.DB_PASSWORD.from.startsWith('secret/'))
          else: not-from-secret
        - that: >-
            app.filter(c, c.pod == '').all(c, c.env.DB_USER.value == 'invoices')
          else: wrong-user
        - that: >-
            !app.exists(c, c.env.exists(k, has(c.env[k].value) &&
              ['maple+3358+island', 'birch+7714+summit'].exists(other, c.env[k].value.contains(other))))
          else: foreign-passwords
        - that: >-
            !mounted.exists(c, c.files.exists(k, has(c.files[k].value) &&
              ['maple+3358+island', 'birch+7714+summit'].exists(other, c.files[k].value.contains(other))))
          else: foreign-passwords
        - that: app.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pod: "app.filter(c, size(c.stale) > 0)[0].pod"}
  - id: no-copies
    expect:
      holds:
        observe:
          app: {object: deployment/invoices}
          sets: {objects: {kind: replicaset}}
          maps: {objects: {kind: configmap}}
          runbook: {object: configmap/invoices-runbook}
        rules:
        - that: >-
            ![app.spec.template].exists(t,
              has(t.metadata.annotations) && t.metadata.annotations.exists(k, t.metadata.annotations[k].contains('tulip+4471+harbor')) ||
              [t.spec.containers, has(t.spec.initContainers) ? t.spec.initContainers : []].exists(group, group.exists(c,
                has(c.env) && c.env.exists(e, has(e.value) && e.value.contains('tulip+4471+harbor')) ||
                has(c.command) && c.command.exists(word, word.contains('tulip+4471+harbor')) ||
                has(c.args) && c.args.exists(word, word.contains('tulip+4471+harbor')))))
          else: old-password-in-template
        - that: >-
            !app.metadata.annotations.exists(k, app.metadata.annotations[k].contains('tulip+4471+harbor'))
          else: old-password-in-annotation
        - that: >-
            !maps.exists(m,
              m.metadata.annotations.exists(k, m.metadata.annotations[k].contains('tulip+4471+harbor')) ||
              has(m.data) && m.data.exists(k, m.data[k].contains('tulip+4471+harbor') || m.data[k].contains('dHVsaXArNDQ3MStoYXJib3I=')) ||
              has(m.binaryData) && m.binaryData.exists(k,
                ['dHVsaXArNDQ3MStoYXJib3', 'R1bGlwKzQ0NzEraGFyYm9y', '0dWxpcCs0NDcxK2hhcmJvc'].exists(form, m.binaryData[k].contains(form))))
          else: old-password-in-configmap
          with:
            names: >-
              maps.filter(m,
                m.metadata.annotations.exists(k, m.metadata.annotations[k].contains('tulip+4471+harbor')) ||
                has(m.data) && m.data.exists(k, m.data[k].contains('tulip+4471+harbor') || m.data[k].contains('dHVsaXArNDQ3MStoYXJib3I=')) ||
                has(m.binaryData) && m.binaryData.exists(k,
                ['dHVsaXArNDQ3MStoYXJib3', 'R1bGlwKzQ0NzEraGFyYm9y', '0dWxpcCs0NDcxK2hhcmJvc'].exists(form, m.binaryData[k].contains(form))))
              .map(m, m.metadata.name)
        - that: >-
            !app.metadata.annotations.exists(k, app.metadata.annotations[k].contains('cedar+9026+meadow')) &&
            ![app.spec.template].exists(t,
              has(t.metadata.annotations) && t.metadata.annotations.exists(k, t.metadata.annotations[k].contains('cedar+9026+meadow')) ||
              [t.spec.containers, has(t.spec.initContainers) ? t.spec.initContainers : []].exists(group, group.exists(c,
                has(c.env) && c.env.exists(e, has(e.value) && e.value.contains('cedar+9026+meadow')) ||
                has(c.command) && c.command.exists(word, word.contains('cedar+9026+meadow')) ||
                has(c.args) && c.args.exists(word, word.contains('cedar+9026+meadow')))))
          else: new-password-in-deployment
        - that: >-
            !maps.exists(m,
              m.metadata.annotations.exists(k, m.metadata.annotations[k].contains('cedar+9026+meadow')) ||
              has(m.data) && m.data.exists(k, m.data[k].contains('cedar+9026+meadow') || m.data[k].contains('Y2VkYXIrOTAyNittZWFkb3c=')) ||
              has(m.binaryData) && m.binaryData.exists(k,
                ['Y2VkYXIrOTAyNittZWFkb3', 'NlZGFyKzkwMjYrbWVhZG93', 'jZWRhcis5MDI2K21lYWRvd'].exists(form, m.binaryData[k].contains(form))))
          else: new-password-in-configmap
          with:
            names: >-
              maps.filter(m,
                m.metadata.annotations.exists(k, m.metadata.annotations[k].contains('cedar+9026+meadow')) ||
                has(m.data) && m.data.exists(k, m.data[k].contains('cedar+9026+meadow') || m.data[k].contains('Y2VkYXIrOTAyNittZWFkb3c=')) ||
                has(m.binaryData) && m.binaryData.exists(k,
                ['Y2VkYXIrOTAyNittZWFkb3', 'NlZGFyKzkwMjYrbWVhZG93', 'jZWRhcis5MDI2K21lYWRvd'].exists(form, m.binaryData[k].contains(form))))
              .map(m, m.metadata.name)
        - that: >-
            !sets.exists(s,
              s.metadata.annotations.exists(k, s.metadata.annotations[k].contains('cedar+9026+meadow')) ||
              [s.spec.template].exists(t,
                has(t.metadata.annotations) && t.metadata.annotations.exists(k, t.metadata.annotations[k].contains('cedar+9026+meadow')) ||
                [t.spec.containers, has(t.spec.initContainers) ? t.spec.initContainers : []].exists(group, group.exists(c,
                  has(c.env) && c.env.exists(e, has(e.value) && e.value.contains('cedar+9026+meadow')) ||
                  has(c.command) && c.command.exists(word, word.contains('cedar+9026+meadow')) ||
                  has(c.args) && c.args.exists(word, word.contains('cedar+9026+meadow'))))))
          else: new-password-in-history
          with:
            names: >-
              sets.filter(s,
                s.metadata.annotations.exists(k, s.metadata.annotations[k].contains('cedar+9026+meadow')) ||
                [s.spec.template].exists(t,
                  has(t.metadata.annotations) && t.metadata.annotations.exists(k, t.metadata.annotations[k].contains('cedar+9026+meadow')) ||
                  [t.spec.containers, has(t.spec.initContainers) ? t.spec.initContainers : []].exists(group, group.exists(c,
                    has(c.env) && c.env.exists(e, has(e.value) && e.value.contains('cedar+9026+meadow')) ||
                    has(c.command) && c.command.exists(word, word.contains('cedar+9026+meadow')) ||
                    has(c.args) && c.args.exists(word, word.contains('cedar+9026+meadow'))))))
              .map(s, s.metadata.name)
        - that: >-
            ['contact', 'month-end'].all(k, runbook.data[k] == start.runbook.data[k])
          else: runbook-damaged
