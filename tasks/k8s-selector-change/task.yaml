version: 1
about: {difficulty: hard, minutes: 15, domains: [ckad-deployment, cka-workloads]}
restricted: true
handouts: [web.yaml]
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [services, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [replicasets.apps, pods], verbs: [delete]}
start:
- apply: start/all.yaml
- wait: settled
symptom: no-successor
guards:
  lift: {deployment/web: [exists]}
  bystanders: [deployment/billing]
steps:
- id: side-by-side
  points: 6
  checks:
  - id: guards
    expect:
      guards: {bystanders: [deployment/billing]}
  - id: successor
    keep: true
    expect:
      holds:
        observe:
          old: {objects: {kind: deployment, name: web}}
          successor: {objects: {kind: deployment, name: shop-web}}
        rules:
        - {that: size(successor) == 1, else: no-successor}
        - that: >-
            successor.map(d, d.spec.selector).all(s,
              [(has(s.matchLabels) ? s.matchLabels.map(key, key + '=' + s.matchLabels[key]) : []) +
                (has(s.matchExpressions) ? s.matchExpressions.map(e,
                  e.operator == 'In' ? e.key + '=' + e.values.join(',') : e.key) : [])].all(terms,
                sets.equivalent(terms, ['app.kubernetes.io/name=shop', 'app.kubernetes.io/component=web'])))
          else: not-the-new-scheme
        - that: successor.all(d, start.old.all(o, d.spec.template.spec == o.spec.template.spec))
          else: other-pod-spec
        - that: "!successor.exists(d, has(d.spec.paused) && d.spec.paused)"
          else: successor-paused
  - id: both-serve
    expect:
      backedBy:
        service: web
        ports: [{port: 8080}]
        workloads: [{name: deployment/web, replicas: 2}, {name: deployment/shop-web, replicas: 2}]
- id: retire
  points: 4
  checks:
  - id: nothing-left
    expect:
      holds:
        observe:
          old: {objects: {kind: deployment, name: web}}
          replicaSets: {objects: {kind: replicaset}}
          pods: {objects: {kind: pod}}
          service: {object: service/web}
        rules:
        - {that: size(old) == 0, else: old-still-there}
        - that: >-
            !(replicaSets + pods).exists(o, 'pod-template-hash' in o.metadata.labels && !has(o.metadata.ownerReferences))
          else: orphans-left
          with:
            names: >-
              (replicaSets + pods).filter(o, 'pod-template-hash' in o.metadata.labels && !has(o.metadata.ownerReferences))
              .map(o, o.metadata.name)
        - that: >-
            !has(service.spec.selector) ||
            !service.spec.selector.exists(key, !(key in ['app.kubernetes.io/name', 'app.kubernetes.io/component']))
          else: old-label-selected
          with:
            keys: service.spec.selector.filter(key, !(key in ['app.kubernetes.io/name', 'app.kubernetes.io/component']))
  - id: successor-serves
    expect:
      backedBy: {service: web, ports: [{port: 8080}], workloads: [{name: deployment/shop-web, replicas: 2}]}
