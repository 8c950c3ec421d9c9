version: 1
about: {difficulty: easy, minutes: 7, domains: [ckad-environment, cka-workloads]}
restricted: true
permissions:
- {resources: [replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, delete]}
- {resources: [configmaps, secrets, deployments.apps], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/all.yaml
- wait: settled
symptom: no-secret
guards:
  lift: {deployment/billing: [identity]}
steps:
- id: build
  points: 10
  checks:
  - id: stored
    expect:
      holds:
        observe:
          secrets: {objects: {kind: secret, name: gateway-login}}
          maps: {objects: {kind: configmap, name: gateway-tuning}}
        rules:
        - {that: "secrets.exists(s, 'api-token' in s.data)", else: no-secret}
        - that: maps.exists(m, ['data', 'binaryData'].exists(part, part in m && 'retry.conf' in m[part]))
          else: no-configmap
  - id: variable
    expect:
      holds:
        observe:
          containers: {environmentOf: deployment/billing}
        rules:
        - that: >-
            containers.filter(c, c.container == 'server').all(c,
              c.env.API_TOKEN.from == 'secret/gateway-login' && c.env.API_TOKEN.key == 'api-token')
          else: no-variable
        - that: containers.filter(c, c.container == 'server' && c.pod == '').all(c, c.env.API_TOKEN.value == 'maple4821')
          else: other-value
        - that: "!containers.exists(c, c.container == 'server' && 'secret/gateway-login' in c.stale)"
          else: started-before-change
  - id: file
    expect:
      holds:
        observe:
          containers: {filesOf: deployment/billing}
          maps: {objects: {kind: configmap, name: gateway-tuning}}
        rules:
        - that: >-
            containers.filter(c, c.container == 'server').map(c, c.files['/etc/billing/retry.conf']).all(file,
              file.from == 'configmap/gateway-tuning' && file.key == 'retry.conf')
          else: no-file
        - that: containers.filter(c, c.container == 'server').all(c, c.files['/etc/billing/retry.conf'].follows)
          else: file-frozen
        - {that: "!maps.exists(m, has(m.immutable) && m.immutable)", else: file-frozen}
        - that: >-
            containers.filter(c, c.container == 'server' && c.pod == '').all(c,
              c.files['/etc/billing/retry.conf'].value.trim() == 'attempts=14')
          else: other-text
