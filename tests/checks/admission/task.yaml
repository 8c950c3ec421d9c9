version: 1
restricted: true
permissions:
- {resources: [poddisruptionbudgets.policy, resourcequotas, limitranges], verbs: [get, create, patch, delete]}
start:
- apply: start.yaml
- wait: settled
- patch: {object: "namespace/${namespace}", merge: {metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}}}
symptom: not-admitted
steps:
- id: budgets
  points: 1
  checks:
  - id: evictions
    expect:
      admission:
        accepts: [{try: {evict: deployment/web}}]
        refuses: [{try: {evict: deployment/db}, because: [disruption budget db needs], else: unprotected}]
        within: 1
  - id: writes
    expect:
      admission:
        accepts:
        - {try: {create: tried.yaml}}
        - {try: {patch: deployment/web}, merge: {spec: {replicas: 3}}}
        refuses:
        - {try: {nextPodOf: deployment/web}, merge: {spec: {hostPID: true}}, because: [PodSecurity, hostPID]}
        - {try: {patch: cm/settings}, merge: {data: {mode: open}}, because: [immutable]}
        within: 0
