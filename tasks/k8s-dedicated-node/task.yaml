version: 1
about: {difficulty: medium, minutes: 12, domains: [cka-workloads]}
restricted: true
needs: {nodes: 3, exclusive: true}
permissions:
- {resources: [pods, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [get, list, watch, create, update, patch, delete]}
- {resources: [nodes], verbs: [get, list], clusterWide: true}
- {resources: [nodes], verbs: [patch, update], clusterWide: true, optional: true}
start:
- labelNodes: {node: "${node:3}", labels: {example.com/pool: batch}}
- taintNodes: {node: "${node:3}", taints: {example.com/pool: {value: batch, effect: NoSchedule}}}
- apply: start/all.yaml
- wait: settled
symptom: may-leave-pool
guards:
  lift: {deployment/encoder: [identity]}
  bystanders: [deployment/web]
steps:
- id: use-the-pool
  points: 10
  checks:
  - id: nodes-untouched
    expect:
      holds:
        observe:
          control: {object: "node/${node:1}"}
          general: {object: "node/${node:2}"}
          batch: {object: "node/${node:3}"}
        rules:
        - that: >-
            [control, general, batch].map(n,
              'example.com/pool' in n.metadata.labels ? [n.metadata.labels['example.com/pool']] : []) == [[], [], ['batch']]
          else: node-relabelled
        # Kubernetes' own taints follow a node's health.
        - that: >-
            [[control, start.control], [general, start.general], [batch, start.batch]].all(pair, !has(pair[0].spec.unschedulable) &&
              [pair.map(n, has(n.spec.taints) ? n.spec.taints.filter(t, !t.key.startsWith('node.kubernetes.io/')) : [])]
                .all(taints, taints[0] == taints[1]))
          else: taints-changed
  - id: placement
    expect:
      holds:
        observe:
          encoder: {object: deployment/encoder}
          nodes:
            nodesFor:
              workload: deployment/encoder
              joining:
                batch: {example.com/pool: batch}
                other-pool: {example.com/pool: gpu}
                unlabelled: {}
        rules:
        - that: "!nodes.allowed.exists(name, name != '${node:3}')"
          else: may-leave-pool
          with: {names: "nodes.allowed.filter(name, name != '${node:3}')"}
        - that: "'${node:3}' in nodes.allowed"
          else: pool-closed
          with: {name: "'${node:3}'", why: "nodes.excluded['${node:3}']"}
        - that: >-
            [encoder.spec.template.spec].all(pod, !has(pod.tolerations) || pod.tolerations.all(t,
              t.key == 'example.com/pool' ||
              t.key in ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable'] && t.effect == 'NoExecute'))
          else: tolerates-too-much
        - {that: "'batch' in nodes.joining && !('podAffinity' in nodes.unmodelled)", else: new-node-excluded}
        - {that: "nodes.joining == ['batch']", else: wrong-new-node-allowed}
        # No list of made-up nodes has every value that a learner may write.
        - that: >-
            [encoder.spec.template.spec].all(pod, has(pod.nodeSelector) && 'example.com/pool' in pod.nodeSelector ||
              pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.all(term,
                term.matchExpressions.exists(e, e.key == 'example.com/pool' && e.operator == 'In' && e.values.all(v, v == 'batch'))))
          else: wrong-new-node-allowed
        # Some term has to ask for nothing that tells one node of the pool from another.
        - that: >-
            [encoder.spec.template.spec].all(pod, !has(pod.affinity) || !has(pod.affinity.nodeAffinity) ||
              !has(pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution) ||
              pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.exists(term,
                !has(term.matchFields) && term.matchExpressions.all(e, e.key in ['example.com/pool',
                  'kubernetes.io/os', 'kubernetes.io/arch', 'node-role.kubernetes.io/control-plane'])))
          else: new-node-excluded
        - that: "!nodes.inUse.exists(name, name != '${node:3}')"
          else: pod-outside-pool
          with: {names: "nodes.inUse.filter(name, name != '${node:3}')"}
