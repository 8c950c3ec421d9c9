version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment]}
permissions:
- {resources: [pods, services, replicasets.apps, events, namespaces], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [get, list, watch, create, update, patch, delete]}
start:
- patch:
    object: namespace/${namespace}
    merge: {metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}}
- apply: start/docs.yaml
- wait: {ready: deployment/docs}
- apply: start/shop.yaml
symptom: not-admitted
guards:
  lift: {deployment/shop: [identity]}
  bystanders: ["namespace/${namespace}", deployment/docs]
steps:
- id: run-shop
  points: 10
  checks:
  - id: rules-stand
    expect:
      admission:
        refuses:
        - try: {create: tries/as-root.yaml}
          because: ['violates PodSecurity "restricted:latest"']
          else: rules-relaxed
        within: 0
  - id: shop-admitted
    expect:
      admission:
        accepts:
        - try: {nextPodOf: deployment/shop}
        within: 0
  - id: shop-backed
    expect:
      backedBy:
        service: shop
        ports: [{port: 8080}]
        workloads: [{name: deployment/shop, replicas: 2}]
