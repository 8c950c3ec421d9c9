version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
- {resources: [configmaps], verbs: [create, update, patch, delete]}
start:
- apply: start/first.yaml
- wait: {ready: deployment/search}
- apply: start/second.yaml
- wait: settled
symptom: wrong-timeout
guards:
  bystanders: [configmap/search-next, deployment/preview]
steps:
- id: longer-timeout
  points: 10
  checks:
  - id: way-back
    expect:
      holds:
        observe:
          search: {object: deployment/search}
          sets: {objects: {kind: replicaset, labels: {app: search}}}
          maps: {objects: {kind: configmap}}
        rules:
        - that: >-
            start.maps.filter(old, old.metadata.name in ['search-v1', 'search-v2']).all(old,
              maps.exists(now, now.metadata.name == old.metadata.name &&
                has(now.data) && now.data == old.data && has(now.immutable) && now.immutable))
          else: old-settings-lost
          with:
            names: >-
              start.maps.filter(old, old.metadata.name in ['search-v1', 'search-v2'] &&
                !maps.exists(now, now.metadata.name == old.metadata.name &&
                  has(now.data) && now.data == old.data && has(now.immutable) && now.immutable))
              .map(old, old.metadata.name)
        - that: >-
            search.spec.revisionHistoryLimit >= start.search.spec.revisionHistoryLimit &&
            start.sets.all(old, sets.exists(now,
              now.metadata.uid == old.metadata.uid && now.spec.template == old.spec.template))
          else: history-lost
  - id: settings
    expect:
      holds:
        observe:
          search: {environmentOf: deployment/search}
          maps: {objects: {kind: configmap}}
        rules:
        - that: search.filter(c, c.pod == '').all(c, c.env.TIMEOUT_MS.value == '800')
          else: wrong-timeout
        - that: search.filter(c, c.pod == '').all(c, c.env.INDEX.value == 'products' && c.env.PAGE_SIZE.value == '25')
          else: setting-lost
        - that: >-
            ['INDEX', 'PAGE_SIZE', 'TIMEOUT_MS'].all(name, search.all(c, c.env[name].from.startsWith('configmap/')))
          else: not-in-configmap
          with:
            names: >-
              ['INDEX', 'PAGE_SIZE', 'TIMEOUT_MS'].filter(name, search.exists(c, !c.env[name].from.startsWith('configmap/')))
        - that: >-
            ['INDEX', 'PAGE_SIZE', 'TIMEOUT_MS'].all(name, search.all(c,
              maps.exists(m, 'configmap/' + m.metadata.name == c.env[name].from && has(m.immutable) && m.immutable)))
          else: editable
          with:
            names: >-
              ['INDEX', 'PAGE_SIZE', 'TIMEOUT_MS'].filter(name, search.exists(c,
                !maps.exists(m, 'configmap/' + m.metadata.name == c.env[name].from && has(m.immutable) && m.immutable)))
        - that: search.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pod: "search.filter(c, size(c.stale) > 0)[0].pod"}
