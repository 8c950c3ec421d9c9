version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-architecture, cka-troubleshooting]}
restricted: true
needs: {otherNamespace: preview}
permissions:
- {resources: [pods, deployments.apps, events], verbs: [get, list, watch]}
# A namespace that is being deleted loses its RoleBindings.
- {resources: [queues.broker.example.com], verbs: [get, list, watch, update, patch, delete], clusterWide: true}
- {resources: [namespaces, customresourcedefinitions.apiextensions.k8s.io], verbs: [get, list, watch], clusterWide: true}
start:
- apply: start/crd.yaml
- apply: start/all.yaml
- delete: namespace/${other-namespace}
- wait: {ready: deployment/queue-operator}
symptom: still-held
guards:
  bystanders: [deployment/queue-operator]
steps:
- id: let-it-go
  points: 10
  checks:
  - id: production-kept
    expect:
      holds:
        observe:
          definitions: {objects: {kind: customresourcedefinition, name: queues.broker.example.com}}
          queues: {objects: {kind: queue, name: orders}}
        rules:
        - {that: "definitions[0].metadata.uid == start.definitions[0].metadata.uid", else: definition-deleted}
        - {that: "definitions[0].spec == start.definitions[0].spec", else: definition-changed}
        - that: >-
            queues[0].metadata.uid == start.queues[0].metadata.uid && queues[0].spec == start.queues[0].spec &&
            start.queues[0].metadata.finalizers.all(name, name in queues[0].metadata.finalizers)
          else: production-touched
  - id: gone
    inOtherNamespace: true
    expect:
      holds:
        observe:
          preview: {objects: {kind: namespace, name: "${other-namespace}", evenIfDeleted: true}}
          queues: {objects: {kind: queue, evenIfDeleted: true}}
          configs: {objects: {kind: configmap, evenIfDeleted: true}}
        rules:
        - {that: "!preview.exists(n, !has(n.metadata.deletionTimestamp))", else: namespace-back}
        - {that: "size(preview) == 0 || !queues.exists(q, has(q.metadata.finalizers))", else: still-held}
        - that: size(preview) > 0 || size(queues + configs) == 0
          else: contents-left
          with: {names: "(queues + configs).map(o, o.kind + '/' + o.metadata.name)"}
          within: 3
          hopelessIf: queues.exists(q, has(q.metadata.finalizers))
        # Its controller looks again only every few seconds.
        - {that: size(preview) == 0, else: still-terminating, within: 45}
