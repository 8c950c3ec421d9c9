version: 1
about: {difficulty: easy, minutes: 5, domains: [ckad-deployment, cka-workloads]}
restricted: true
permissions:
- resources: [pods, deployments.apps, replicasets.apps, horizontalpodautoscalers.autoscaling, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods, horizontalpodautoscalers.autoscaling], verbs: [create, update, patch, delete]}
start:
- apply: start/all.yaml
- wait: settled
symptom: no-autoscaler
guards: {}
steps:
- id: follow-the-load
  points: 10
  checks:
  - id: autoscaler
    expect:
      holds:
        observe:
          made: {objects: {kind: horizontalpodautoscaler}}
          scaled: {object: deployment/thumbs}
        rules:
        - {that: "made.exists(h, h.metadata.name == 'thumbs')", else: no-autoscaler}
        - {that: size(made) == 1, else: more-autoscalers, with: {names: "made.map(h, h.metadata.name)"}}
        - that: >-
            made.map(h, h.spec.scaleTargetRef).all(to, to.name == 'thumbs' && to.kind == 'Deployment' && to.apiVersion.startsWith('apps/'))
          else: wrong-target
        - that: made[0].spec.minReplicas == 3 && made[0].spec.maxReplicas == 8
          else: wrong-range
          with: {least: "made[0].spec.minReplicas", most: "made[0].spec.maxReplicas"}
        # With one container, its utilization is the pod's.
        - that: >-
            made[0].spec.metrics.all(m,
              (m.type == 'Resource' ? [m.resource] :
                m.type == 'ContainerResource' && m.containerResource.container == scaled.spec.template.spec.containers[0].name ?
                  [m.containerResource] : [])
              .exists(own, own.name == 'cpu' && own.target.type == 'Utilization' && own.target.averageUtilization == 65))
          else: wrong-metric
        - that: >-
            !made.exists(h, has(h.spec.behavior) && ['scaleUp', 'scaleDown'].exists(way, way in h.spec.behavior &&
              has(h.spec.behavior[way].selectPolicy) && h.spec.behavior[way].selectPolicy == 'Disabled'))
          else: scaling-disabled
  - id: measurable
    expect:
      holds:
        observe:
          scaled: {object: deployment/thumbs}
          matching: {objects: {kind: pod, labels: {app: thumbs}}}
          owned: {podsOf: deployment/thumbs}
        rules:
        - that: >-
            !matching.exists(p, !owned.exists(own, own.metadata.uid == p.metadata.uid) && !(p.status.phase in ['Failed', 'Succeeded']))
          else: other-pod
          within: 3
        - that: >-
            size(scaled.spec.template.spec.containers) == 1 && !has(scaled.spec.template.spec.initContainers)
          else: more-containers
        # A request of the whole pod comes first. A limit is the request too, where there is none.
        - that: >-
            [scaled.spec.template.spec, scaled.spec.template.spec.containers[0]].exists(own,
              has(own.resources) && ['requests', 'limits'].exists(k, k in own.resources && 'cpu' in own.resources[k]))
          else: no-cpu-request
        - that: >-
            [scaled.spec.template.spec].all(pod,
              [{'of': pod, 'key': 'requests'}, {'of': pod.containers[0], 'key': 'requests'},
                {'of': pod.containers[0], 'key': 'limits'}, {'of': pod, 'key': 'limits'}]
              .filter(at, has(at.of.resources) && at.key in at.of.resources && 'cpu' in at.of.resources[at.key])
              .map(at, at.of.resources[at.key].cpu)[0] == '80m')
          else: other-cpu-request
