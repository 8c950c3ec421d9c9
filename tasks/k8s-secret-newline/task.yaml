version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, cka-troubleshooting]}
restricted: true
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, secrets, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
- {resources: [secrets], verbs: [create, update, patch, delete]}
start:
- apply: start/before.yaml
- wait: settled
- apply: start/rotated.yaml
- patch:
    object: deployment/db
    merge: &rotation
      metadata: {annotations: {kubernetes.io/change-cause: quarterly password rotation}}
      spec: {template: {metadata: {annotations: {example.com/rotation: "2"}}}}
- patch: {object: deployment/orders, merge: *rotation}
- patch: {object: deployment/exports, merge: *rotation}
# Times are whole seconds. The probes' initial delay puts any fix into a later one than the containers' start.
- wait: settled
symptom: wrong-password
guards:
  bystanders: [secret/db-account, secret/webhook-signing, deployment/db]
steps:
- id: log-in
  points: 10
  checks:
  # It comes first, so that a fix at the database's end is refused for what it is.
  - id: database
    expect:
      holds:
        observe:
          account: {object: secret/db-account}
          db: {object: deployment/db}
          pods: {podsOf: deployment/db}
        rules:
        - {that: account.data == start.account.data && db.spec == start.db.spec, else: database-changed}
        - that: pods.exists(p, start.pods.exists(old, old.metadata.uid == p.metadata.uid))
          else: database-restarted
  - id: passwords
    expect:
      holds:
        observe:
          orders: {environmentOf: deployment/orders}
          exports: {environmentOf: deployment/exports}
          db: {environmentOf: deployment/db}
        rules:
        - that: >-
            orders.filter(c, c.pod == '').all(c, has(c.env.DB_PASSWORD.value) && c.env.DB_PASSWORD.value == 'plum-Orbit-7392')
          else: wrong-password
          with: {workload: "'orders'"}
        - that: orders.all(c, c.env.DB_PASSWORD.from.startsWith('secret/'))
          else: not-from-secret
          with: {workload: "'orders'"}
        - that: >-
            orders.filter(c, c.pod == '').all(c, has(c.env.DB_USER.value) && c.env.DB_USER.value == 'shop_app')
          else: wrong-user
          with: {workload: "'orders'"}
        - that: >-
            exports.filter(c, c.pod == '').all(c, has(c.env.DB_PASSWORD.value) && c.env.DB_PASSWORD.value == 'plum-Orbit-7392')
          else: wrong-password
          with: {workload: "'exports'"}
        - that: exports.all(c, c.env.DB_PASSWORD.from.startsWith('secret/'))
          else: not-from-secret
          with: {workload: "'exports'"}
        - that: >-
            exports.filter(c, c.pod == '').all(c, has(c.env.DB_USER.value) && c.env.DB_USER.value == 'shop_app')
          else: wrong-user
          with: {workload: "'exports'"}
        - that: orders.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pod: "orders.filter(c, size(c.stale) > 0)[0].pod"}
        - that: exports.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pod: "exports.filter(c, size(c.stale) > 0)[0].pod"}
        - that: db.all(c, size(c.stale) == 0)
          else: started-before-change
          with: {pod: "db.filter(c, size(c.stale) > 0)[0].pod"}
