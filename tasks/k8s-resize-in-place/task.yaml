version: 1
about: {difficulty: medium, minutes: 8, domains: [ckad-environment, cka-workloads]}
restricted: true
needs: {kubernetes: "1.33"}
permissions:
- {resources: [pods, controllerrevisions.apps, events], verbs: [get, list, watch]}
- {resources: [pods/resize], verbs: [get, update, patch]}
- {resources: [statefulsets.apps], verbs: [get, list, watch, update, patch]}
start:
- apply: start/cache.yaml
- wait: {ready: statefulset/cache}
symptom: pod-not-resized
guards:
  # The pod has to outlive its template.
  lift: {statefulset/cache: [rollout]}
steps:
- id: more-memory
  points: 10
  checks:
  - id: undisturbed
    expect:
      holds:
        observe:
          cache: {object: statefulset/cache}
          pods: {objects: {kind: pod, name: cache-0}}
        rules:
        - {that: "cache.spec.updateStrategy.type == 'OnDelete'", else: strategy-changed}
        - {that: "pods[0].metadata.uid == start.pods[0].metadata.uid", else: cache-lost}
        - that: pods[0].metadata.ownerReferences.exists(o, o.uid == cache.metadata.uid) && pods[0].metadata.labels.app == 'cache'
          else: pod-disowned
        # Another image restarts the container, though not at once.
        - {that: "pods[0].spec.containers[0].image == start.pods[0].spec.containers[0].image", else: container-restarted}
        - that: pods[0].status.containerStatuses[0].restartCount == start.pods[0].status.containerStatuses[0].restartCount
          else: container-restarted
          within: 0
  - id: resized
    expect:
      holds:
        observe:
          pod: {object: pod/cache-0}
          cache: {object: statefulset/cache}
        rules:
        - that: >-
            [pod.spec.containers[0].resources].all(r, [r.requests, r.limits].all(size,
              quantity(size.memory).compareTo(quantity('128Mi')) == 0))
          else: pod-not-resized
          with: {found: "pod.spec.containers[0].resources.limits.memory"}
        - that: >-
            cache.spec.template.spec.containers.filter(c, c.name == 'server').map(c, c.resources).all(r,
              quantity(r.limits.memory).compareTo(quantity('128Mi')) == 0 &&
              (!has(r.requests) || !has(r.requests.memory) || quantity(r.requests.memory).compareTo(quantity('128Mi')) == 0))
          else: template-not-resized
        # Where there is no request, the limit stands for it.
        - that: >-
            (pod.spec.containers + cache.spec.template.spec.containers).filter(c, c.name == 'server').map(c, c.resources).all(r,
              r.limits.cpu == '200m' && (!has(r.requests) || !has(r.requests.cpu) || r.requests.cpu == '200m'))
          else: cpu-changed
        - that: >-
            [pod.status.containerStatuses[0]].all(c, c.ready && [c.resources.requests, c.resources.limits].all(size,
              quantity(size.memory).compareTo(quantity('128Mi')) == 0))
          else: resize-not-applied
          with: {found: "pod.status.containerStatuses[0].resources.limits.memory"}
