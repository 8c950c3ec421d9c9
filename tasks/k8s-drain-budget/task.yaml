version: 1
about: {difficulty: medium, minutes: 12, domains: [cka-architecture, cka-workloads]}
restricted: true
needs: {nodes: 3, workers: 2, exclusive: true}
permissions:
- {resources: [replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, delete]}
- {resources: [pods/eviction], verbs: [create]}
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, list, watch, update, patch]}
- {resources: [poddisruptionbudgets.policy], verbs: [get, list, watch, create, update, patch, delete]}
- {resources: [nodes], verbs: [get, list, patch, update], clusterWide: true}
# `kubectl drain` looks for a node's pods in every namespace.
- {resources: [pods], verbs: [list], clusterWide: true}
start:
# The other worker is closed for a moment, so that the pods are always on the node that has to be drained.
- taintNodes: {node: "${node:2}", taints: {example.com/maintenance: {effect: NoSchedule}}}
- apply: start/all.yaml
- wait: {ready: deployment/tickets}
- wait: {ready: deployment/receipts}
- taintNodes: {node: "${node:2}", taints: {example.com/maintenance: null}}
- patch: {object: deployment/tickets, merge: {spec: {replicas: 2}}}
- wait: settled
symptom: no-eviction-allowed
guards: {}
steps:
- id: drain
  points: 8
  checks:
  - id: budget
    keep: true
    expect:
      holds:
        observe:
          tickets: {object: deployment/tickets}
          receipts: {object: deployment/receipts}
          budgets: {objects: {kind: poddisruptionbudget}}
        rules:
        - that: >-
            budgets.exists(b, [tickets].all(d,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists'])))))))
          else: no-budget
        - that: >-
            [tickets, receipts].all(d, size(budgets.filter(b,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists']))))))) <= 1)
          else: two-budgets
        # `total` is the pods that a budget counts, and a share of them rounds up in both fields.
        # Too few replicas are left to the guards.
        - that: >-
            tickets.spec.replicas < 2 || budgets.all(b, [[tickets, receipts].filter(d,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists']))))))]
              .all(held, size(held) == 0 || [held.map(d, d.spec.replicas).sum()].all(total,
                [string(has(b.spec.minAvailable) ? b.spec.minAvailable : b.spec.maxUnavailable)]
                  .map(v, v.endsWith('%') ? (int(v.replace('%', '')) * total + 99) / 100 : int(v))
                  .all(n, (has(b.spec.minAvailable) ? total - n : n) >= 1))))
          else: no-eviction-allowed
        - that: >-
            tickets.spec.replicas < 2 || budgets.all(b, [[tickets, receipts].filter(d,
              has(b.spec.selector) && [b.spec.selector].all(s, [d.spec.template.metadata.labels].all(own,
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists']))))))]
              .all(held, !held.exists(d, d.metadata.name == 'tickets') || [held.map(d, d.spec.replicas).sum()].all(total,
                [string(has(b.spec.minAvailable) ? b.spec.minAvailable : b.spec.maxUnavailable)]
                  .map(v, v.endsWith('%') ? (int(v.replace('%', '')) * total + 99) / 100 : int(v))
                  .all(n, (has(b.spec.minAvailable) ? total - n : n) < tickets.spec.replicas))))
          else: all-may-go
  - id: drained
    expect:
      holds:
        observe:
          node: {object: "node/${node:3}"}
          tickets: {object: deployment/tickets}
          receipts: {object: deployment/receipts}
          forTickets: {nodesFor: deployment/tickets}
          forReceipts: {nodesFor: deployment/receipts}
          pods: {objects: {kind: pod, labels: {team: box-office}}}
        rules:
        - {that: node.spec.unschedulable, else: not-cordoned, with: {name: node.metadata.name}}
        - that: "!(node.metadata.name in forTickets.allowed + forReceipts.allowed)"
          else: cordon-ignored
          with: {name: node.metadata.name}
        # Pods of an earlier template are waited for, until their rollout has taken them away.
        - that: "!(node.metadata.name in forTickets.inUse + forReceipts.inUse)"
          else: pods-remain
          with:
            name: node.metadata.name
            pods: pods.filter(p, has(p.spec.nodeName) && p.spec.nodeName == node.metadata.name).map(p, p.metadata.name)
  - id: evictable
    keep: true
    expect:
      admission:
        accepts:
        - {try: {evict: deployment/tickets}, else: eviction-refused}
        within: 30
- id: reopen
  points: 2
  checks:
  - id: open
    expect:
      holds:
        observe:
          forTickets: {nodesFor: deployment/tickets}
          forReceipts: {nodesFor: deployment/receipts}
          node: {object: "node/${node:3}"}
        rules:
        - {that: "!has(node.spec.unschedulable)", else: still-cordoned, with: {name: node.metadata.name}}
        - that: node.metadata.name in forTickets.allowed && node.metadata.name in forReceipts.allowed
          else: node-unusable
          with:
            name: node.metadata.name
            why: "[forTickets, forReceipts].filter(f, node.metadata.name in f.excluded)[0].excluded[node.metadata.name]"
