version: 1
about: {difficulty: hard, minutes: 15, domains: [cka-architecture, cka-troubleshooting]}
restricted: true
permissions:
- {resources: [pods, deployments.apps, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [poddisruptionbudgets.policy], verbs: [get, list, watch, create, update, patch, delete]}
- {resources: [pods/eviction], verbs: [create]}
start:
- apply: start/workloads.yaml
- wait: {ready: deployment/search}
- wait: {ready: deployment/orders}
- wait: {running: deployment/search-canary}
# Of two budgets over a pod only one hears of its changes, so they come once the pods are at rest.
- apply: start/budgets.yaml
symptom: eviction-refused
guards:
  lift: {deployment/search-canary: [rollout]}
steps:
- id: let-them-go
  points: 10
  checks:
  - id: workloads-untouched
    expect:
      holds:
        observe:
          search: {object: deployment/search}
          canary: {object: deployment/search-canary}
          orders: {object: deployment/orders}
          searchPods: {podsOf: deployment/search}
          canaryPods: {podsOf: deployment/search-canary}
          ordersPods: {podsOf: deployment/orders}
        rules:
        - that: >-
            [search, canary, orders].map(d, [d.spec.replicas, d.spec.template.metadata.labels, d.spec.template.spec]) ==
              [start.search, start.canary, start.orders].map(d, [d.spec.replicas, d.spec.template.metadata.labels, d.spec.template.spec]) &&
            canary.spec.template.metadata.annotations.ready == 'false'
          else: workload-changed
        - that: >-
            [[search, searchPods], [canary, canaryPods], [orders, ordersPods]].all(pair,
              [pair[0].spec.template.metadata.labels].all(own,
                !pair[1].exists(p, own.exists(k, !(k in p.metadata.labels) || p.metadata.labels[k] != own[k])))) &&
            !canaryPods.exists(p, p.metadata.annotations.ready != 'false')
          else: pod-changed
  - id: sick-pods-go
    expect:
      admission:
        accepts:
        - {try: {evict: deployment/search-canary}, else: eviction-refused}
        within: 0
  - id: floors
    expect:
      holds:
        observe:
          search: {object: deployment/search}
          canary: {object: deployment/search-canary}
          orders: {object: deployment/orders}
          budgets: {objects: {kind: poddisruptionbudget}}
        rules:
        - that: >-
            [search, canary, orders].all(d, size(budgets.filter(b,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists']))))))) <= 1)
          else: two-budgets
        # A share rounds up in both fields.
        - that: >-
            budgets.exists(b, [search, canary, orders].map(d,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists'])))))) == [true, true, false] &&
              [string(has(b.spec.minAvailable) ? b.spec.minAvailable : b.spec.maxUnavailable)].all(v,
                (v.endsWith('%') ? (int(v.replace('%', '')) * 4 + 99) / 100 : int(v)) == (has(b.spec.minAvailable) ? 3 : 1)))
          else: search-floor-off
        - that: >-
            budgets.exists(b, [search, canary, orders].map(d,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists'])))))) == [false, false, true] &&
              [string(has(b.spec.minAvailable) ? b.spec.minAvailable : b.spec.maxUnavailable)].all(v,
                (v.endsWith('%') ? (int(v.replace('%', '')) * 2 + 99) / 100 : int(v)) == 1))
          else: orders-floor-off
        # A pod that has not started yet can always be evicted, which shows nothing about its budget.
        - that: >-
            budgets.filter(b, [canary].all(d,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists'])))))))
              .all(b, b.spec.unhealthyPodEvictionPolicy == 'AlwaysAllow')
          else: sick-pods-held
  - id: healthy-pods
    expect:
      admission:
        accepts:
        - {try: {evict: deployment/orders}, else: eviction-refused}
        refuses:
        - {try: {evict: deployment/search}, because: [disruption budget], else: healthy-pod-goes}
        within: 30
