version: 1
about: {difficulty: medium, minutes: 8, domains: [ckad-environment, cka-workloads]}
restricted: true
permissions:
- {resources: [pods, replicasets.apps, limitranges, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/before.yaml
- wait: {ready: deployment/catalog}
- apply: start/release-3.1.yaml
- wait: settled
symptom: pod-refused
guards:
  lift: {deployment/catalog: [identity]}
  bystanders: [deployment/reviews]
steps:
- id: bring-back
  points: 10
  checks:
  - id: rules-stand
    expect:
      holds:
        observe:
          ranges: {objects: {kind: limitrange}}
        rules:
        - that: ranges.map(r, r.spec) == start.ranges.map(r, r.spec)
          else: rules-changed
  - id: memory-reserved
    expect:
      holds:
        observe:
          app: {object: deployment/catalog}
        rules:
        # A container's own limit is its request too, where it has none. One that is gone is left to the guards.
        - that: >-
            [start.app.spec.template.spec].all(was, [app.spec.template.spec].all(pod,
              (was.containers + was.initContainers).all(old,
                (pod.containers + (has(pod.initContainers) ? pod.initContainers : [])).all(c,
                  c.name != old.name && (!has(c.command) || c.command != old.command) ||
                  !quantity(has(c.resources.requests) && has(c.resources.requests.memory) ?
                    c.resources.requests.memory : c.resources.limits.memory).isLessThan(quantity(old.resources.requests.memory))))))
          else: request-cut
  - id: admitted
    expect:
      admission:
        accepts:
        - {try: {nextPodOf: deployment/catalog}, else: pod-refused}
        within: 0
