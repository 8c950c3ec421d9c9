version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-environment, cka-workloads, cka-troubleshooting]}
restricted: true
permissions:
- {resources: [pods, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/before.yaml
- wait: {ready: deployment/thumbnails}
- apply: start/after.yaml
- wait: settled
symptom: cpu-request-off
guards:
  lift: {deployment/thumbnails: [identity]}
  bystanders: [deployment/gallery]
steps:
- id: get-scheduled
  points: 10
  checks:
  - id: sized
    expect:
      holds:
        observe:
          app: {object: deployment/thumbnails}
        rules:
        - {that: "!has(app.spec.template.spec.nodeName)", else: scheduler-bypassed}
        - that: >-
            [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
              .all(c, has(c.resources.limits.cpu) && has(c.resources.limits.memory))
          else: limit-missing
        # A limit is the request too, where there is none.
        - that: >-
            [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
              .map(c, c.resources)
              .map(r, quantity(has(r.requests) && has(r.requests.cpu) ? r.requests.cpu : r.limits.cpu))
              .all(q, !q.isLessThan(quantity('50m')) && !q.isGreaterThan(quantity('500m')))
          else: cpu-request-off
          with:
            found: >-
              [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
                .map(c, c.resources)
                .map(r, has(r.requests) && has(r.requests.cpu) ? r.requests.cpu : r.limits.cpu)
        - that: >-
            [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
              .map(c, c.resources)
              .map(r, quantity(has(r.requests) && has(r.requests.memory) ? r.requests.memory : r.limits.memory))
              .all(q, !q.isLessThan(quantity('32Mi')) && !q.isGreaterThan(quantity('256Mi')))
          else: memory-request-off
          with:
            found: >-
              [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
                .map(c, c.resources)
                .map(r, has(r.requests) && has(r.requests.memory) ? r.requests.memory : r.limits.memory)
        - that: >-
            [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
              .map(c, c.resources.limits).all(most,
                quantity(most.cpu).isGreaterThan(quantity('0')) && !quantity(most.cpu).isGreaterThan(quantity('1')) &&
                quantity(most.memory).isGreaterThan(quantity('0')) && !quantity(most.memory).isGreaterThan(quantity('256Mi')))
          else: limit-too-high
          with:
            cpu: >-
              [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
                .map(c, c.resources.limits.cpu)
            memory: >-
              [app.spec.template.spec].map(p, p.containers + (has(p.initContainers) ? p.initContainers : []))[0]
                .map(c, c.resources.limits.memory)
