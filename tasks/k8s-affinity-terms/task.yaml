version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-workloads]}
restricted: true
needs: {nodes: 3, exclusive: true}
permissions:
- resources: [pods, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [nodes], verbs: [get, list], clusterWide: true}
- {resources: [nodes], verbs: [patch, update], clusterWide: true, optional: true}
start:
- labelNodes: {node: "${node:1}", labels: {example.com/disk: ssd, example.com/audited: "yes"}}
- labelNodes: {node: "${node:2}", labels: {example.com/disk: ssd, example.com/audited: "yes"}}
- labelNodes: {node: "${node:3}", labels: {example.com/disk: ssd, example.com/audited: "no"}}
- apply: start/all.yaml
- wait: settled
symptom: wrong-node-allowed
guards:
  bystanders: [deployment/search]
steps:
- id: audited-ssd
  points: 10
  checks:
  - id: nodes-untouched
    expect:
      holds:
        observe:
          control: {object: "node/${node:1}"}
          first: {object: "node/${node:2}"}
          second: {object: "node/${node:3}"}
        rules:
        - that: >-
            [control, first, second].map(n, n.metadata.labels['example.com/disk']) == ['ssd', 'ssd', 'ssd'] &&
            [control, first, second].map(n, n.metadata.labels['example.com/audited']) == ['yes', 'yes', 'no']
          else: node-relabelled
        # Kubernetes' own taints follow a node's health.
        - that: >-
            [first, second].all(n, !has(n.spec.unschedulable) &&
              (!has(n.spec.taints) || !n.spec.taints.exists(t, !t.key.startsWith('node.kubernetes.io/'))))
          else: node-closed
  - id: placement
    expect:
      holds:
        observe:
          ledger: {object: deployment/ledger}
          nodes:
            nodesFor:
              workload: deployment/ledger
              joining:
                fit: {example.com/disk: ssd, example.com/audited: "yes"}
                not-audited: {example.com/disk: ssd, example.com/audited: "no"}
                audit-unknown: {example.com/disk: ssd}
                slow: {example.com/disk: hdd, example.com/audited: "yes"}
                disk-unknown: {example.com/audited: "yes"}
                neither: {example.com/disk: hdd, example.com/audited: "no"}
                audit-pending: {example.com/disk: ssd, example.com/audited: pending}
                other-disk: {example.com/disk: nvme, example.com/audited: "yes"}
                unlabelled: {}
        rules:
        - that: "!nodes.allowed.exists(name, name != '${node:2}')"
          else: wrong-node-allowed
          with: {names: "nodes.allowed.filter(name, name != '${node:2}')"}
        - that: "'${node:2}' in nodes.allowed"
          else: right-node-excluded
          with: {name: "'${node:2}'"}
        - {that: "'fit' in nodes.joining && !('podAffinity' in nodes.unmodelled)", else: new-node-excluded}
        - {that: "nodes.joining == ['fit']", else: wrong-new-node-allowed}
        # No list of made-up nodes has every value that a learner may write.
        - that: >-
            [ledger.spec.template.spec].all(pod, [['example.com/disk', 'ssd'], ['example.com/audited', 'yes']].all(label,
              has(pod.nodeSelector) && label[0] in pod.nodeSelector ||
              pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.all(term,
                term.matchExpressions.exists(e, e.key == label[0] && e.operator == 'In' && e.values.all(v, v == label[1] ||
                  term.matchExpressions.exists(o, o.key == e.key && o.operator == (v in o.values ? 'NotIn' : 'In')))))))
          else: wrong-new-node-allowed
        # Some term has to ask for nothing that tells one such worker from another.
        - that: >-
            [ledger.spec.template.spec].all(pod, !has(pod.affinity) || !has(pod.affinity.nodeAffinity) ||
              !has(pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution) ||
              pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.exists(term,
                !has(term.matchFields) && term.matchExpressions.all(e, e.key in ['example.com/disk', 'example.com/audited',
                  'kubernetes.io/os', 'kubernetes.io/arch', 'node-role.kubernetes.io/control-plane', 'node-role.kubernetes.io/master'] ||
                  e.key == 'kubernetes.io/hostname' && e.operator == 'NotIn' && e.values == ['${node:1}'])))
          else: new-node-excluded
        - that: "!nodes.inUse.exists(name, name != '${node:2}')"
          else: pod-on-wrong-node
          with: {names: "nodes.inUse.filter(name, name != '${node:2}')"}
