version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-environment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: wrong-value
guards:
  bystanders: [configmap/checkout-config, configmap/platform-defaults, deployment/reports]
steps:
- id: new-database
  points: 10
  checks:
  - id: environment
    expect:
      holds:
        observe:
          checkout: {environmentOf: deployment/checkout}
          own: {object: configmap/checkout-config}
          shared: {object: configmap/platform-defaults}
        rules:
        - that: checkout.all(c, c.env.DB_HOST.value == own.data.DB_HOST)
          else: wrong-value
          with:
            containers: >-
              checkout.filter(c, c.pod == '' && !(has(c.env.DB_HOST) && c.env.DB_HOST.value == own.data.DB_HOST))
              .map(c, c.container)
        - that: checkout.all(c, c.env.DB_HOST.from == 'configmap/checkout-config')
          else: wrong-source
          with:
            containers: >-
              checkout.filter(c, c.pod == '' && c.env.DB_HOST.from != 'configmap/checkout-config').map(c, c.container)
        - that: >-
            own.data.all(name, checkout.all(c,
              name in c.env && c.env[name].from == 'configmap/checkout-config' && c.env[name].key == name))
          else: own-setting-lost
          with:
            names: >-
              own.data.filter(name, checkout.exists(c,
                !(name in c.env && c.env[name].from == 'configmap/checkout-config' && c.env[name].key == name))).sort()
        - that: >-
            shared.data.all(name, name in own.data || checkout.all(c,
              name in c.env && c.env[name].from == 'configmap/platform-defaults' && c.env[name].key == name))
          else: shared-setting-lost
          with:
            names: >-
              shared.data.filter(name, !(name in own.data) && checkout.exists(c,
                !(name in c.env && c.env[name].from == 'configmap/platform-defaults' && c.env[name].key == name))).sort()
        - that: checkout.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pod: "checkout.filter(c, size(c.stale) > 0)[0].pod"}
