version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-environment, cka-workloads]}
restricted: true
permissions:
- {resources: [events], verbs: [get, list, watch]}
- {resources: [pods, resourcequotas, limitranges], verbs: [get, list, watch, create, update, patch, delete]}
start: []
symptom: no-quota
guards: {}
steps:
- id: build
  points: 10
  checks:
  - id: bounds
    expect:
      holds:
        observe:
          quotas: {objects: {kind: resourcequota, name: team-budget}}
        rules:
        - {that: size(quotas) == 1, else: no-quota}
        # Two of the three have a second spelling.
        - that: >-
            [{'pods': '12', 'count/pods': '12', 'requests.cpu': '900m', 'cpu': '900m', 'limits.memory': '2Gi'}].all(wanted,
              quotas.all(q,
                q.spec.hard.all(key, key in wanted && quantity(q.spec.hard[key]).compareTo(quantity(wanted[key])) == 0) &&
                [['pods', 'count/pods'], ['requests.cpu', 'cpu'], ['limits.memory']].all(keys,
                  keys.exists(key, key in q.spec.hard))))
          else: other-bounds
          with: {found: "quotas[0].spec.hard.map(key, key + '=' + quotas[0].spec.hard[key])"}
        - that: >-
            quotas.all(q, !has(q.spec.scopes) && (!has(q.spec.scopeSelector) || !has(q.spec.scopeSelector.matchExpressions)))
          else: some-pods-only
  - id: filled-in
    expect:
      holds:
        observe:
          ranges: {objects: {kind: limitrange}}
        rules:
        - that: >-
            ranges.exists(r, has(r.spec.limits) && r.spec.limits.exists(item, has(item.defaultRequest)))
          else: no-defaults
        - that: >-
            !ranges.exists(r, has(r.spec.limits) && r.spec.limits.exists(item,
              has(item.min) || has(item.max) || has(item.maxLimitRequestRatio) || has(item.default) && has(item.default.cpu)))
          else: more-bounds
        # Of several defaults any may be taken, so all have to agree.
        - that: >-
            [['defaultRequest', 'cpu', '60m'], ['default', 'memory', '96Mi']].all(wanted,
              ranges.filter(r, has(r.spec.limits)).map(r, r.spec.limits).flatten()
              .filter(item, item.type == 'Container' && wanted[0] in item && wanted[1] in item[wanted[0]])
              .all(item, quantity(item[wanted[0]][wanted[1]]).compareTo(quantity(wanted[2])) == 0))
          else: other-defaults
  - id: admitted
    expect:
      admission:
        accepts:
        - {try: {create: tries/bare.yaml}, else: bare-refused}
        - {try: {create: tries/own.yaml}, else: own-refused}
  - id: enforced
    expect:
      admission:
        refuses:
        - {try: {create: tries/greedy.yaml}, because: [exceeded quota]}
        # A quota counts only once its controller has seen it.
        within: 20
