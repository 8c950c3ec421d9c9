version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-design, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/stock.yaml
- wait: {ready: deployment/stock}
- apply: start/release-3.0.yaml
- wait: {ready: deployment/shop}
- apply: start/release-3.1.yaml
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/shop}
      rules:
      - that: pods.exists(p, p.status.initContainerStatuses.exists(c, has(c.state.running)))
symptom: unknown-name
guards:
  lift: {deployment/shop: [program]}
  bystanders: [deployment/stock, service/inventory]
steps:
- id: start-shop
  points: 10
  checks:
  - id: asks
    expect:
      holds:
        observe:
          shop: {object: deployment/shop}
          containers: {environmentOf: deployment/shop}
          services: {objects: {kind: service}}
          pods: {podsOf: deployment/shop}
        rules:
        - that: >-
            !services.exists(s, s.metadata.name != 'inventory' && !s.metadata.name.startsWith('k8s-practice-'))
          else: service-added
        - that: shop.spec.template.spec.initContainers.exists(c, c.name == 'wait' && !has(c.restartPolicy))
          else: wait-removed
        - that: >-
            shop.spec.template.spec.initContainers.filter(c, c.name == 'wait').all(c,
              !((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).exists(word, word.contains('//stock-api')))
          else: unknown-name
        # No drill outlasts a long sleep. A script in a volume is left to the drill.
        - that: >-
            shop.spec.template.spec.initContainers.exists(c, c.name == 'wait' && (has(c.volumeMounts) ||
              ((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).exists(word, word.contains('inventory')))) ||
            containers.exists(c, c.pod == '' && c.container == 'wait' &&
              c.env.exists(name, has(c.env[name].value) && c.env[name].value.contains('inventory')))
          else: backend-not-asked
        # Nor one that gives up later.
        - that: >-
            shop.spec.template.spec.initContainers.filter(c, c.name == 'wait').all(c,
              !((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).join(' ').matches(
                '(^|[ ;(&|])for +[a-zA-Z_]+ +in |-(lt|le|gt|ge) |timeout +[^ ]+ +(/bin/)?sh '))
          else: gives-up
        - that: >-
            shop.spec.template.spec.containers.exists(c, c.name == 'app' && c.command == ['/app/server'] && !has(c.args)) &&
            containers.exists(c, c.pod == '' && c.container == 'app' && c.env.BACKEND_URL.value.contains('//inventory'))
          else: shop-changed
        - that: >-
            !pods.exists(p, has(p.status.initContainerStatuses) &&
              p.status.initContainerStatuses.exists(c, c.name == 'wait' && has(c.state.running)))
          else: still-waiting
          # A DNS answer may be cached for 30 s.
          within: 45
  - id: waits
    expect:
      drill:
        do:
        - patch: {object: deployment/stock, merge: {spec: {replicas: 0}}}
        # Once its pod is gone nothing answers, however late kube-proxy is.
        - wait:
            holds:
              observe:
                stock: {objects: {kind: pod, labels: {app: stock}, evenIfDeleted: true}}
              rules:
              - that: size(stock) == 0
        - delete: "pod/${pod:deployment/shop:1}"
        observe:
          pods: {podsOf: deployment/shop}
        throughout:
        - that: >-
            !pods.exists(p, !start.pods.exists(old, old.metadata.uid == p.metadata.uid) &&
              has(p.status.initContainerStatuses) && p.status.initContainerStatuses.exists(c,
                c.name == 'wait' && has(c.state.terminated) && c.state.terminated.exitCode == 0))
          else: did-not-wait
        eventually:
        - that: >-
            pods.exists(p, !start.pods.exists(old, old.metadata.uid == p.metadata.uid) &&
              has(p.status.initContainerStatuses) && p.status.initContainerStatuses.exists(c,
                c.name == 'wait' && (!has(c.state.waiting) || c.restartCount > 0)))
          else: no-successor
        within: 50
        for: 10
