version: 1
permissions:
- {resources: [configmaps, deployments.apps, deployments.apps/scale], verbs: [get, create, patch, delete]}
start:
- apply: start.yaml
- wait: settled
symptom: not-doubled
steps:
- id: count
  points: 1
  checks:
  - id: count
    expect:
      answer:
        parts:
        - {name: pods, reads: number, truth: {computed: {observe: {pods: {podsOf: deploy/web}}, value: size(pods)}}}
        - {name: colour, truth: {is: [blue]}}
- id: double
  points: 1
  checks:
  - id: doubled
    expect:
      holds:
        observe:
          web: {object: deploy/web}
          notes: {objects: {kind: cm, labels: {note: "yes"}}}
          key: {object: secret/key}
          space: {object: "namespace/${namespace}"}
        rules:
        - that: web.spec.replicas == 2 * start.web.spec.replicas
          else: not-doubled
          with: {found: web.spec.replicas, key: start.key.data.password}
        - {that: web.status.readyReplicas == web.spec.replicas, else: not-ready}
        - {that: "notes.all(note, note.data.text != '')", else: empty-note}
        - {that: "space.metadata.name == '${namespace}'", else: other-namespace}
        for: 1
