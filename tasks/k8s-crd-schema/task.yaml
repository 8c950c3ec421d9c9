version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-environment, cka-architecture]}
restricted: true
handouts: [backups.yaml]
permissions:
- {resources: [backups.archive.example.com], verbs: [get, list, watch, create, update, patch]}
- {resources: [customresourcedefinitions.apiextensions.k8s.io], verbs: [get, list, watch, update, patch], clusterWide: true}
start:
- apply: start/crd.yaml
- apply: start/backups.yaml
symptom: field-unknown
guards: {}
steps:
- id: accept-field
  points: 7
  checks:
  - id: backups-kept
    keep: true
    expect:
      holds:
        observe:
          crd: {object: customresourcedefinition/backups.archive.example.com}
          backups: {objects: {kind: backup}}
        rules:
        - that: start.backups.all(was, backups.exists(now, now.metadata.uid == was.metadata.uid))
          else: backup-lost
          with: {names: "start.backups.filter(was, !backups.exists(now, now.metadata.uid == was.metadata.uid)).map(b, b.metadata.name)"}
        - that: >-
            start.backups.all(was, !backups.exists(now, now.metadata.uid == was.metadata.uid &&
              (now.spec.database != was.spec.database || now.spec.every != was.spec.every)))
          else: backup-changed
  - id: schema
    keep: true
    expect:
      holds:
        observe:
          crd: {object: customresourcedefinition/backups.archive.example.com}
        rules:
        - {that: "crd.spec.versions.map(v, v.name) == ['v1']", else: versions-changed}
        - that: >-
            [crd.spec.versions[0].schema.openAPIV3Schema].all(root, [root, root.properties.spec].all(part,
              !('x-kubernetes-preserve-unknown-fields' in part) && !has(part.additionalProperties)))
          else: anything-stored
        - that: has(crd.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.retentionDays)
          else: field-unknown
        - that: "!('default' in crd.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.retentionDays)"
          else: has-default
  - id: validated
    keep: true
    expect:
      admission:
        accepts:
        - try: {create: tries/good.yaml}
        refuses:
        - {try: {create: tries/bad-days.yaml}, because: [is invalid]}
        - {try: {create: tries/bad-before.yaml}, because: [is invalid]}
        within: 2
- id: store-values
  points: 3
  checks:
  - id: stored
    expect:
      holds:
        observe:
          orders: {object: backup/orders}
          invoices: {object: backup/invoices}
          sessions: {object: backup/sessions}
        rules:
        - {that: orders.spec.retentionDays == 30, else: value-missing, with: {name: "'orders'"}}
        - {that: invoices.spec.retentionDays == 365, else: value-missing, with: {name: "'invoices'"}}
        - {that: "!has(sessions.spec.retentionDays)", else: value-added}
