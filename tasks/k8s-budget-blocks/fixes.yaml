version: 1
steps:
  let-them-go:
    solution:
    - &narrow kubectl patch pdb orders -p '{"spec":{"selector":{"matchLabels":{"app":"orders"}}}}'
    - &allow kubectl patch pdb search -p '{"spec":{"unhealthyPodEvictionPolicy":"AlwaysAllow"}}'
    right:
    - name: new budgets under other names, which count what may be missing
      run:
      - kubectl delete pdb search orders
      - apply: fixes/budgets.yaml
    - name: search left out by an expression, and a sick pod really evicted
      run:
      - kubectl patch pdb orders --type=merge -p '{"spec":{"minAvailable":"50%","selector":{"matchExpressions":[{"key":"app","operator":"NotIn","values":["search"]}]}}}'
      - *allow
      - evict: deployment/search-canary
    wrong:
    - name: only the overlap mended
      code: eviction-refused
      run: [*narrow]
    - name: only the policy set
      code: eviction-refused
      run: [*allow]
    - name: both budgets deleted
      code: search-floor-off
      run: [kubectl delete pdb search orders]
    - name: the wider budget deleted
      code: orders-floor-off
      run: [kubectl delete pdb orders, *allow]
    - name: the floor lowered
      code: search-floor-off
      run:
      - *narrow
      - kubectl patch pdb search -p '{"spec":{"minAvailable":2}}'
      - kubectl wait pdb/search --for=jsonpath={.status.desiredHealthy}=2
    - name: the canary left out of the budget
      code: search-floor-off
      run:
      - *narrow
      - kubectl patch pdb search -p '{"spec":{"selector":{"matchLabels":{"app":"search","track":"stable"}}}}'
    - name: the probe removed
      code: workload-changed
      run:
      - *narrow
      - kubectl patch deploy search-canary --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/readinessProbe"}]'
    - name: the pods relabelled
      code: pod-changed
      run:
      - kubectl label pods -l app=search tier-
      - *allow
cheats:
  harmless:
  - objects: [deployment/search-canary]
    cheats: [spoil-rest]
    because: Its pods are switched off already.
