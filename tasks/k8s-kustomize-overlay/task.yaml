version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-deployment, cka-architecture]}
restricted: true
handouts: [shop]
permissions:
- {resources: [pods, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps, services, configmaps], verbs: [get, list, watch, create, patch]}
- {resources: [configmaps], verbs: [delete], optional: true}
start:
- apply: start/settings.yaml
- apply: shop/base/service.yaml
- apply: shop/base/deployment.yaml
- wait: {ready: deployment/web}
- patch: {object: configmap/web-settings, merge: {data: {CHECKOUT: express}}}
- wait: settled
symptom: not-production-size
guards:
  bystanders: [service/web]
steps:
- id: make-it-count
  points: 10
  checks:
  - id: others-unchanged
    expect:
      holds:
        observe:
          base: {kustomized: {folder: shop/base}}
          staging: {kustomized: {folder: shop/overlays/staging}}
        rules:
        - {that: base.objects == start.base.objects, else: base-changed}
        - {that: staging.objects == start.staging.objects, else: staging-changed}
  - id: overlay
    expect:
      holds:
        observe:
          production: {kustomized: {folder: shop/overlays/production}}
          later:
            kustomized:
              folder: shop/overlays/production
              with:
                shop/base/kustomization.yaml: |
                  resources: [deployment.yaml, service.yaml]
                  configMapGenerator:
                  - {name: web-settings, literals: [CURRENCY=CHF, CHECKOUT=classic, PAYMENTS=test]}
          # Apart from `later`, whose pod template may differ by the setting alone.
          reworked:
            kustomized:
              folder: shop/overlays/production
              with:
                shop/base/kustomization.yaml: |
                  resources: [deployment.yaml, service.yaml]
                  labels: [{pairs: {from: base}}]
                  images: [{name: busybox, newTag: next}]
                  patches:
                  - target: {kind: Deployment}
                    patch: |
                      - {op: add, path: /spec/template/spec/containers/0/ports/-, value: {containerPort: 9090}}
                  configMapGenerator:
                  - {name: web-settings, literals: [CURRENCY=EUR, CHECKOUT=classic, PAYMENTS=test]}
        rules:
        - {that: "production.problem == ''", else: does-not-build, with: {problem: production.problem}}
        - that: >-
            production.objects.exists(o, o.kind == 'Deployment' && o.metadata.name == 'web' && o.spec.replicas == 3 &&
              o.spec.template.spec.containers.all(c, quantity(string(c.resources.limits.memory)).compareTo(quantity('128Mi')) == 0))
          else: not-production-size
        - that: >-
            production.objects.filter(o, o.kind == 'ConfigMap').exists(o,
              o.data == {'CURRENCY': 'EUR', 'CHECKOUT': 'express', 'PAYMENTS': 'live'})
          else: other-settings
        - that: >-
            ['Deployment', 'Service'].all(kind,
              reworked.objects.exists(o, o.kind == kind && o.metadata.name == 'web' && o.metadata.labels.from == 'base')) &&
            reworked.objects.exists(o, o.kind == 'Deployment' && o.spec.template.spec.containers.exists(c,
              c.image == 'busybox:next' && c.ports.exists(p, p.containerPort == 9090))) &&
            later.objects.exists(o, o.kind == 'ConfigMap' && o.data.CURRENCY == 'CHF')
          else: not-on-the-base
        - that: >-
            later.objects.filter(o, o.kind == 'Deployment').map(o, o.spec.template) !=
              production.objects.filter(o, o.kind == 'Deployment').map(o, o.spec.template)
          else: would-not-roll
  - id: applied
    expect:
      holds:
        observe:
          production: {kustomized: {folder: shop/overlays/production}}
          web: {object: deployment/web}
          settings: {objects: {kind: configmap}}
          containers: {environmentOf: deployment/web}
        rules:
        - that: >-
            web.spec.replicas == 3 && web.spec.template.spec.containers.all(c,
              quantity(c.resources.limits.memory).compareTo(quantity('128Mi')) == 0) &&
            production.objects.filter(o, o.kind == 'ConfigMap').all(built,
              settings.exists(live, live.metadata.name == built.metadata.name && live.data == built.data)) &&
            containers.filter(c, c.pod == '').all(c, ['CURRENCY', 'CHECKOUT', 'PAYMENTS'].all(key,
              production.objects.exists(o, o.kind == 'ConfigMap' && c.env[key].from == 'configmap/' + o.metadata.name)))
          else: not-applied
