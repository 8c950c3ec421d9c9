version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-environment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
- {resources: [pods/eviction], verbs: [create]}
start:
- apply: start/before.yaml
# Times are whole seconds. The probe's initial delay puts the change into a later one than the containers' start.
- wait: settled
- apply: start/new-rate.yaml
- delete: pod/${pod:deployment/pricing:1}
- wait: settled
symptom: started-before-change
guards:
  bystanders: [configmap/rates, deployment/receipts]
steps:
- id: new-rate
  points: 10
  checks:
  - id: environment
    expect:
      holds:
        observe:
          pricing: {environmentOf: deployment/pricing}
          rates: {object: configmap/rates}
        rules:
        - {that: rates.data == start.rates.data, else: rates-changed}
        - that: >-
            rates.data.all(name, pricing.all(c,
              name in c.env && c.env[name].from == 'configmap/rates' && c.env[name].key == name))
          else: not-from-rates
          with:
            names: >-
              rates.data.filter(name, pricing.exists(c,
                !(name in c.env && c.env[name].from == 'configmap/rates' && c.env[name].key == name))).sort()
        - that: pricing.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pods: "pricing.filter(c, size(c.stale) > 0).map(c, c.pod)"}
