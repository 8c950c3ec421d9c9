version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-deployment, cka-architecture]}
restricted: true
handouts: [chart]
permissions:
- {resources: [pods, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps, services, configmaps, secrets], verbs: [get, list, watch, create, update, patch, delete]}
start:
- helm: install web chart --set replicaCount=2,settings.currency=EUR
- helm: upgrade web chart --set replicaCount=3,settings.currency=EUR,settings.payments=live
- helm: upgrade web chart --set settings.checkout=express
- wait: settled
symptom: values-lost
guards:
  bystanders: [service/web]
steps:
- id: restore
  points: 10
  checks:
  - id: release
    expect:
      holds:
        observe:
          history: {revisionsOf: web}
        rules:
        # Helm itself keeps only the last ten.
        - that: size(history) >= 10 || start.history.all(old, history.exists(r, r.uid == old.uid))
          else: history-lost
        - that: history[size(history) - 1].state == 'deployed'
          else: not-deployed
          with: {state: "history[size(history) - 1].state"}
        - that: >-
            [history[size(history) - 1].values].all(v,
              string(v.replicaCount) == '3' && v.settings.currency == 'EUR' && v.settings.payments == 'live')
          else: values-lost
        - that: history[size(history) - 1].values.settings.checkout == 'express'
          else: new-value-lost
  - id: live
    expect:
      holds:
        observe:
          history: {revisionsOf: web}
          web: {object: deployment/web}
          settings: {object: configmap/web-settings}
          containers: {environmentOf: deployment/web}
        rules:
        - that: >-
            [history[size(history) - 1].objects].all(made,
              made.exists(o, o.kind == 'ConfigMap' && o.data == settings.data) &&
              made.exists(o, o.kind == 'Deployment' && o.spec.replicas == web.spec.replicas &&
                o.spec.template.metadata.annotations.checksum == web.spec.template.metadata.annotations.checksum))
          else: drifted
        - that: >-
            web.spec.replicas == 3 && [['CURRENCY', 'EUR'], ['PAYMENTS', 'live'], ['CHECKOUT', 'express']].all(pair,
              settings.data[pair[0]] == pair[1] &&
              containers.filter(c, c.pod == '').all(c, c.env[pair[0]].from == 'configmap/web-settings'))
          else: values-not-in-effect
        # No value reaches the rest, so with the same templates it is as it was at the start.
        - that: >-
            size(history[size(history) - 1].objects) == size(start.history[0].objects) &&
            size(settings.data) == size(start.settings.data) &&
            [[history, start.history].map(all, all[size(all) - 1].objects.filter(o, o.kind == 'Deployment')[0].spec)].all(pair,
              size(pair[0]) == size(pair[1]) && pair[0].template.spec == pair[1].template.spec &&
              pair[0].template.metadata.labels == pair[1].template.metadata.labels)
          else: templates-changed
        - that: >-
            [web.spec, start.web.spec].all(spec, spec.all(key, key in ['replicas', 'template'] ||
              key in web.spec && key in start.web.spec && web.spec[key] == start.web.spec[key])) &&
            web.spec.template.spec == start.web.spec.template.spec &&
            web.spec.template.metadata.labels == start.web.spec.template.metadata.labels &&
            web.spec.template.metadata.annotations.all(key, key in ['checksum', 'kubectl.kubernetes.io/restartedAt']) &&
            !has(settings.binaryData) && !(has(settings.immutable) && settings.immutable)
          else: drifted
