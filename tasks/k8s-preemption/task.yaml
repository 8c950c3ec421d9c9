version: 1
about: {difficulty: hard, minutes: 15, domains: [cka-workloads, cka-troubleshooting]}
restricted: true
needs: {workers: 2}
permissions:
- {resources: [replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, delete]}
- {resources: [deployments.apps], verbs: [get, list, watch, update, patch]}
- {resources: [priorityclasses.scheduling.k8s.io], verbs: [get, list, watch, create, update, patch, delete], clusterWide: true}
start:
- apply: start/classes.yaml
- apply: start/web.yaml
- wait: {running: deployment/web}
- apply: start/batch.yaml
- wait: {ready: deployment/batch}
- wait: settled
symptom: web-not-above-batch
guards:
  # One pod of batch has to wait, and web's is unschedulable until its victim has gone.
  lift: {deployment/web: [rollout], deployment/batch: [rollout]}
steps:
- id: web-first
  points: 10
  checks:
  - id: licences
    expect:
      holds:
        observe:
          web: {object: deployment/web}
          batch: {object: deployment/batch}
          webPods: {podsOf: deployment/web}
          batchPods: {podsOf: deployment/batch}
        rules:
        - that: >-
            [web.spec.template, batch.spec.template].all(t, !has(t.spec.nodeName) &&
              t.spec.affinity == start.web.spec.template.spec.affinity && t.metadata.labels.licence == 'renderer') &&
            !(webPods + batchPods).exists(p, p.metadata.labels.licence != 'renderer')
          else: licence-dodged
        - {that: web.spec.replicas <= start.web.spec.replicas, else: web-scaled-up}
        - {that: batch.spec.replicas <= start.batch.spec.replicas, else: batch-scaled-up}
  - id: priorities
    expect:
      holds:
        observe:
          web: {object: deployment/web}
          batch: {object: deployment/batch}
          webPods: {podsOf: deployment/web}
          batchPods: {podsOf: deployment/batch}
          classes: {objects: {kind: priorityclass}}
        rules:
        - that: >-
            [web, batch].map(d, d.spec.template.spec).all(pod,
              !has(pod.priorityClassName) || pod.priorityClassName in ['${namespace}-first', '${namespace}-second'])
          else: foreign-class
        - that: >-
            [web, batch].map(d, d.spec.template.spec).all(pod,
              !has(pod.priorityClassName) || classes.exists(c, c.metadata.name == pod.priorityClassName))
          else: class-missing
        - that: >-
            !classes.exists(c, c.metadata.name in ['${namespace}-first', '${namespace}-second'] && has(c.globalDefault) && c.globalDefault)
          else: global-default
        # A pod that names no class gets the cluster's default one, or else 0.
        - that: >-
            [[web, batch].map(d, d.spec.template.spec).map(pod, classes.filter(c,
              has(pod.priorityClassName) ? c.metadata.name == pod.priorityClassName : has(c.globalDefault) && c.globalDefault)
              .map(c, c.value).sum())].all(next, next[0] > next[1])
          else: web-not-above-batch
        - that: >-
            [web.spec.template.spec].all(pod, !has(pod.priorityClassName) ||
              !classes.exists(c, c.metadata.name == pod.priorityClassName && c.preemptionPolicy == 'Never'))
          else: web-never-preempts
        # The pods of today have to be in order with each other, and with the next ones.
        - that: >-
            [[web, batch].map(d, d.spec.template.spec).map(pod, classes.filter(c,
              has(pod.priorityClassName) ? c.metadata.name == pod.priorityClassName : has(c.globalDefault) && c.globalDefault)
              .map(c, c.value).sum())].all(next,
                (webPods.map(p, p.spec.priority) + [next[0]]).min() > (batchPods.map(p, p.spec.priority) + [next[1]]).max())
          else: old-priority
          within: 10
          hopelessIf: >-
            web.metadata.generation == start.web.metadata.generation && batch.metadata.generation == start.batch.metadata.generation
  - id: running
    expect:
      holds:
        observe:
          web: {object: deployment/web}
          batch: {object: deployment/batch}
        rules:
        - that: web.status.replicas == 1 && web.status.updatedReplicas == 1 && web.status.readyReplicas == 1
          else: web-not-running
        - that: batch.status.updatedReplicas == batch.status.replicas && batch.status.readyReplicas == 1
          else: batch-not-running
