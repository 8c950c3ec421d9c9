version: 1
about: {difficulty: hard, minutes: 12, domains: [cka-workloads, cka-troubleshooting]}
restricted: true
needs: {nodes: 3, workers: 2, exclusive: true}
permissions:
- {resources: [pods, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [get, list, watch, create, update, patch, delete]}
- {resources: [nodes], verbs: [get, list], clusterWide: true}
- {resources: [nodes], verbs: [patch, update], clusterWide: true, optional: true}
start:
- labelNodes: {node: "${node:1}", labels: {topology.kubernetes.io/zone: zone-a}}
- labelNodes: {node: "${node:2}", labels: {topology.kubernetes.io/zone: zone-b}}
- labelNodes: {node: "${node:3}", labels: {topology.kubernetes.io/zone: zone-c}}
- apply: start/before.yaml
- wait: {ready: deployment/gateway}
- apply: start/after.yaml
- wait: settled
symptom: empty-zone-counts
guards:
  lift: {deployment/gateway: [identity]}
steps:
- id: spread-evenly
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
            [control, first, second].map(n, n.metadata.labels['topology.kubernetes.io/zone']) == ['zone-a', 'zone-b', 'zone-c']
          else: node-changed
        # Kubernetes' own taints follow a node's health.
        - that: >-
            [[control, start.control], [first, start.first], [second, start.second]].all(pair, !has(pair[0].spec.unschedulable) &&
              [pair.map(n, has(n.spec.taints) ? n.spec.taints.filter(t, !t.key.startsWith('node.kubernetes.io/')) : [])]
                .all(taints, taints[0] == taints[1]))
          else: node-changed
  - id: spread
    expect:
      holds:
        observe:
          app: {object: deployment/gateway}
          pods: {podsOf: deployment/gateway}
          nodes:
            nodesFor:
              workload: deployment/gateway
              joining:
                in-a: {topology.kubernetes.io/zone: zone-a}
                in-b: {topology.kubernetes.io/zone: zone-b}
                in-c: {topology.kubernetes.io/zone: zone-c}
                elsewhere: {topology.kubernetes.io/zone: annex}
        rules:
        - {that: "!('${node:1}' in nodes.allowed)", else: control-plane-open}
        - {that: "'${node:2}' in nodes.allowed && '${node:3}' in nodes.allowed && size(nodes.joining) == 4", else: worker-excluded}
        # No list of made-up nodes has every zone that a learner may shut out.
        - that: >-
            [app.spec.template.spec].all(pod, !has(pod.affinity) || !has(pod.affinity.nodeAffinity) ||
              !has(pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution) ||
              pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.exists(term,
                !has(term.matchExpressions) ||
                !term.matchExpressions.exists(e, e.key == 'topology.kubernetes.io/zone' && e.operator != 'Exists')))
          else: worker-excluded
        # A pod can have only one hard constraint for each key.
        - that: >-
            app.spec.template.spec.topologySpreadConstraints.exists(c,
              c.topologyKey == 'topology.kubernetes.io/zone' && c.whenUnsatisfiable == 'DoNotSchedule')
          else: no-hard-rule
        - that: >-
            app.spec.template.spec.topologySpreadConstraints
              .filter(c, c.topologyKey == 'topology.kubernetes.io/zone' && c.whenUnsatisfiable == 'DoNotSchedule')
              .all(c, c.maxSkew == 1)
          else: skew-too-large
        # The scheduler counts no pod for a selector that asks for nothing.
        - that: >-
            app.spec.template.spec.topologySpreadConstraints
              .filter(c, c.topologyKey == 'topology.kubernetes.io/zone' && c.whenUnsatisfiable == 'DoNotSchedule')
              .all(c, [c.labelSelector].all(s, [app.spec.template.metadata.labels].all(own,
                (has(s.matchLabels) || has(s.matchExpressions) ||
                  has(c.matchLabelKeys) && c.matchLabelKeys.exists(k, k in own || k == 'pod-template-hash')) &&
                !(has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) &&
                !(has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists']))))))
          else: own-pods-not-counted
        - that: >-
            app.spec.template.spec.topologySpreadConstraints
              .filter(c, c.topologyKey == 'topology.kubernetes.io/zone' && c.whenUnsatisfiable == 'DoNotSchedule')
              .all(c, (!has(c.minDomains) || c.minDomains <= 2) && (
                has(c.nodeTaintsPolicy) && c.nodeTaintsPolicy == 'Honor' &&
                  nodes.excluded['${node:1}'].exists(why, why.contains(':')) ||
                (!has(c.nodeAffinityPolicy) || c.nodeAffinityPolicy == 'Honor') &&
                  nodes.excluded['${node:1}'].exists(why, why in ['nodeSelector', 'nodeAffinity'])))
          else: empty-zone-counts
        # A rollout that is under way is left to the guards.
        - that: >-
            size(pods) != app.spec.replicas || pods.exists(p, !has(p.spec.nodeName) ||
              p.metadata.labels['pod-template-hash'] != pods[0].metadata.labels['pod-template-hash']) ||
            size(pods.filter(p, p.spec.nodeName == '${node:2}')) - size(pods.filter(p, p.spec.nodeName == '${node:3}')) in [-1, 0, 1] &&
              !pods.exists(p, p.spec.nodeName == '${node:1}')
          else: uneven
          within: 3
          with:
            a: size(pods.filter(p, p.spec.nodeName == '${node:1}'))
            b: size(pods.filter(p, p.spec.nodeName == '${node:2}'))
            c: size(pods.filter(p, p.spec.nodeName == '${node:3}'))
