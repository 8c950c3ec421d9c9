version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-workloads]}
restricted: true
permissions:
- resources: [pods, deployments.apps, replicasets.apps, horizontalpodautoscalers.autoscaling, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [horizontalpodautoscalers.autoscaling], verbs: [create, update, patch, delete]}
start:
- apply: start/all.yaml
- wait: settled
symptom: no-autoscaler
guards: {}
steps:
- id: scale-again
  points: 10
  checks:
  - id: autoscaler
    expect:
      holds:
        observe:
          scalers: {objects: {kind: horizontalpodautoscaler}}
        rules:
        - that: >-
            scalers.map(h, h.spec.scaleTargetRef).exists(to,
              to.name == 'catalog-api' && to.kind == 'Deployment' && to.apiVersion.startsWith('apps/'))
          else: no-autoscaler
        - that: size(scalers.filter(h, h.spec.scaleTargetRef.name == 'catalog-api')) == 1
          else: rival-autoscalers
          with: {names: "scalers.filter(h, h.spec.scaleTargetRef.name == 'catalog-api').map(h, h.metadata.name)"}
        - that: >-
            scalers.filter(h, h.spec.scaleTargetRef.name == 'catalog-api').all(h,
              h.spec.minReplicas == 2 && h.spec.maxReplicas == 5)
          else: wrong-range
        - that: >-
            scalers.filter(h, h.spec.scaleTargetRef.name == 'catalog-api').all(h, h.spec.metrics.all(m,
              m.type == 'Resource' && m.resource.name == 'cpu' && m.resource.target.averageUtilization == 70))
          else: wrong-metric
        - that: >-
            !scalers.exists(h, h.spec.scaleTargetRef.name == 'catalog-api' && has(h.spec.behavior) &&
              ['scaleUp', 'scaleDown'].exists(way, way in h.spec.behavior &&
                has(h.spec.behavior[way].selectPolicy) && h.spec.behavior[way].selectPolicy == 'Disabled'))
          else: scaling-disabled
  - id: measurable
    expect:
      holds:
        observe:
          catalog: {object: deployment/catalog-api}
        rules:
        # A limit is the request too, where there is none. Sidecars count, and so does a request of the whole pod.
        - that: >-
            [catalog.spec.template.spec].all(pod,
              [[pod], pod.containers + (has(pod.initContainers) ? pod.initContainers.filter(c, has(c.restartPolicy)) : [])]
              .exists(parts, parts.all(c, has(c.resources) &&
                ['requests', 'limits'].exists(k, k in c.resources && 'cpu' in c.resources[k]))))
          else: no-cpu-request
          with:
            names: >-
              (catalog.spec.template.spec.containers + (has(catalog.spec.template.spec.initContainers) ?
                catalog.spec.template.spec.initContainers.filter(c, has(c.restartPolicy)) : []))
              .filter(c, !(has(c.resources) &&
                ['requests', 'limits'].exists(k, k in c.resources && 'cpu' in c.resources[k])))
              .map(c, c.name)
        # The autoscaler divides by the sum, so only that has to be more than zero.
        - that: >-
            [catalog.spec.template.spec].all(pod,
              [[pod], pod.containers + (has(pod.initContainers) ? pod.initContainers.filter(c, has(c.restartPolicy)) : [])]
              .exists(parts, parts.exists(c, has(c.resources) && (
                has(c.resources.requests) && 'cpu' in c.resources.requests ? c.resources.requests.cpu != '0' :
                has(c.resources.limits) && 'cpu' in c.resources.limits && c.resources.limits.cpu != '0'))))
          else: no-cpu-request
          with: {names: "catalog.spec.template.spec.containers.map(c, c.name)"}
        # The autoscaler looks every 15 seconds, and leaves a Deployment with no replicas alone.
        - that: catalog.spec.replicas >= 2 && catalog.spec.replicas <= 5
          else: out-of-range
          with: {found: catalog.spec.replicas}
          within: 45
          hopelessIf: catalog.spec.replicas == 0
