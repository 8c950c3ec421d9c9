version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-deployment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
start:
- apply: start/service.yaml
- apply: start/release-1.7.yaml
- wait: {ready: deployment/checkout}
- apply: start/release-1.8.yaml
- wait: {ready: deployment/checkout}
- patch: {object: deployment/checkout, merge: {spec: {paused: true}}}
- apply: start/release-1.9.yaml
- patch:
    object: deployment/checkout
    strategic: {spec: {template: {spec: {containers: [{name: server, env: [{name: PAYMENTS, value: sandbox}]}]}}}}
- wait: settled
symptom: rollout-paused
guards:
  bystanders: [service/checkout]
steps:
- id: deliver
  points: 10
  checks:
  - id: checkout-backed
    expect:
      backedBy: {service: checkout, ports: [{port: 8080}], workloads: [{name: deployment/checkout, replicas: 2}]}
  - id: release
    expect:
      holds:
        observe:
          checkout: {object: deployment/checkout}
          containers: {environmentOf: deployment/checkout}
        rules:
        - that: >-
            checkout.spec.template.metadata.labels.release == '1.9' &&
            containers.filter(c, c.pod == '' && 'POD' in c.env).all(c, c.env.FREE_SHIPPING_FROM.value == '40')
          else: not-the-release
        - that: >-
            containers.filter(c, c.pod == '' && 'POD' in c.env).all(c,
              size(c.env) == 4 && c.env.PORT.value == '8080' && c.env.PAYMENTS.value == 'live')
          else: stray-change
        # A ReplicaSet whose template was edited passes its old pods off as new ones.
        - that: >-
            !containers.exists(c, 'POD' in c.env &&
              !(size(c.env) == 4 && c.env.FREE_SHIPPING_FROM.value == '40' && c.env.PAYMENTS.value == 'live'))
          else: pods-behind
  - id: history
    expect:
      holds:
        observe:
          sets: {objects: {kind: replicaset}}
        rules:
        - that: >-
            start.sets.all(old, sets.exists(now,
              now.metadata.uid == old.metadata.uid && now.spec.template == old.spec.template))
          else: history-lost
          with:
            releases: >-
              start.sets.filter(old, !sets.exists(now,
                now.metadata.uid == old.metadata.uid && now.spec.template == old.spec.template))
              .map(old, old.metadata.labels.release)
