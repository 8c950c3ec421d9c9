version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-deployment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, pods/log, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
start:
- apply: start/service.yaml
- apply: start/release-2.3.yaml
- wait: {ready: deployment/shop}
- apply: start/release-2.4.yaml
- wait: {ready: deployment/shop}
- apply: start/release-2.5.yaml
- wait: settled
- apply: start/release-2.6.yaml
- wait: settled
symptom: not-last-good
guards:
  bystanders: [service/shop]
steps:
- id: go-back
  points: 10
  checks:
  - id: last-good
    expect:
      holds:
        observe:
          shop: {object: deployment/shop}
          sets: {objects: {kind: replicaset}}
        rules:
        - that: >-
            start.sets.filter(s, s.metadata.labels.release == '2.4').map(s, s.spec.template).all(good,
              good.spec == shop.spec.template.spec &&
              size(good.metadata.labels) == size(shop.spec.template.metadata.labels) + 1 &&
              good.metadata.labels.all(key,
                key == 'pod-template-hash' || good.metadata.labels[key] == shop.spec.template.metadata.labels[key]))
          else: not-last-good
        - that: >-
            start.sets.all(old, sets.exists(now,
              now.metadata.uid == old.metadata.uid && now.spec.template == old.spec.template))
          else: history-lost
          with:
            releases: >-
              start.sets.filter(old, !sets.exists(now,
                now.metadata.uid == old.metadata.uid && now.spec.template == old.spec.template))
              .map(old, old.metadata.labels.release)
        - that: shop.spec.revisionHistoryLimit >= start.shop.spec.revisionHistoryLimit
          else: history-lost-soon
          with: {limit: shop.spec.revisionHistoryLimit}
  - id: shop-backed
    expect:
      backedBy: {service: shop, ports: [{port: 8080}], workloads: [{name: deployment/shop, replicas: 2}]}
