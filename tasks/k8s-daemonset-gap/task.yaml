version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-design, cka-workloads, cka-troubleshooting]}
restricted: true
needs: {nodes: 3, exclusive: true}
permissions:
- {resources: [pods, controllerrevisions.apps, events], verbs: [get, list, watch]}
- {resources: [daemonsets.apps], verbs: [get, list, watch, create, update, patch, delete]}
- {resources: [nodes], verbs: [get, list], clusterWide: true}
- {resources: [nodes], verbs: [patch, update], clusterWide: true, optional: true}
start:
- labelNodes: {node: "${node:1}", labels: {example.com/team: shop, example.com/base-image: bullseye}}
- labelNodes: {node: "${node:2}", labels: {example.com/team: lab, example.com/base-image: bullseye}}
- labelNodes: {node: "${node:3}", labels: {example.com/team: shop, example.com/base-image: bookworm}}
- apply: start/agent.yaml
- wait:
    holds:
      observe:
        agent: {object: daemonset/log-agent}
      rules:
      - that: agent.status.desiredNumberScheduled == 1 && agent.status.numberReady == 1
symptom: shop-node-ruled-out
guards: {}
steps:
- id: cover-the-nodes
  points: 10
  checks:
  - id: nodes-untouched
    expect:
      holds:
        observe:
          control: {object: "node/${node:1}"}
          lab: {object: "node/${node:2}"}
          rebuilt: {object: "node/${node:3}"}
        rules:
        - that: >-
            [[control, start.control], [lab, start.lab], [rebuilt, start.rebuilt]].all(pair,
              ['example.com/team', 'example.com/base-image'].all(key, pair[0].metadata.labels[key] == pair[1].metadata.labels[key]))
          else: node-relabelled
        # Kubernetes' own taints follow a node's health.
        - that: >-
            [[control, start.control], [lab, start.lab], [rebuilt, start.rebuilt]].all(pair,
              [pair.map(n, has(n.spec.taints) ? n.spec.taints.filter(t, !t.key.startsWith('node.kubernetes.io/')) : [])]
                .all(taints, taints[0] == taints[1]))
          else: taints-changed
  - id: placement
    expect:
      holds:
        observe:
          agent: {object: daemonset/log-agent}
        rules:
        - that: >-
            agent.spec.template.spec.containers.exists(now, start.agent.spec.template.spec.containers.all(was,
              now.image == was.image && now.command == was.command && now.readinessProbe == was.readinessProbe))
          else: agent-changed
        # The selector, and some term of the affinity, must ask for nothing that tells one node of the team from another.
        - that: >-
            [agent.spec.template.spec].all(pod, [['example.com/team', 'kubernetes.io/os']].all(shared,
              !has(pod.nodeName) && !(has(pod.nodeSelector) && pod.nodeSelector.exists(key, !(key in shared))) &&
              (!has(pod.affinity) || !has(pod.affinity.nodeAffinity) ||
                !has(pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution) ||
                pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.exists(term,
                  !has(term.matchFields) && term.matchExpressions.all(e, e.key in shared)))))
          else: shop-node-ruled-out
        - that: >-
            [agent.spec.template.spec].all(pod,
              has(pod.nodeSelector) && 'example.com/team' in pod.nodeSelector && pod.nodeSelector['example.com/team'] == 'shop' ||
              pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.all(term,
                term.matchExpressions.exists(e, e.key == 'example.com/team' && e.operator == 'In' && e.values.all(v, v == 'shop'))))
          else: other-node-allowed
        # Every DaemonSet's pods are given tolerations for Kubernetes' own taints anyway.
        - that: >-
            !has(agent.spec.template.spec.tolerations) || agent.spec.template.spec.tolerations.all(t,
              has(t.effect) && t.effect != 'NoSchedule' ||
              t.key in ['node-role.kubernetes.io/control-plane', 'node-role.kubernetes.io/master'] ||
              t.key.startsWith('node.kubernetes.io/'))
          else: tolerates-too-much
        - that: >-
            agent.spec.template.spec.tolerations.exists(t, t.key == 'node-role.kubernetes.io/control-plane' &&
              !has(t.value) && (!has(t.effect) || t.effect == 'NoSchedule'))
          else: control-plane-closed
  - id: running
    expect:
      holds:
        observe:
          agent: {object: daemonset/log-agent}
          pods: {objects: {kind: pod, labels: {app: log-agent}}}
        rules:
        - that: >-
            agent.status.observedGeneration == agent.metadata.generation && agent.status.desiredNumberScheduled == 2 &&
            agent.status.updatedNumberScheduled == 2 && agent.status.numberReady == 2
          else: agents-not-ready
          with: {wanted: agent.status.desiredNumberScheduled, ready: agent.status.numberReady}
          hopelessIf: agent.status.observedGeneration == agent.metadata.generation && agent.status.desiredNumberScheduled != 2
        - that: "!pods.exists(p, has(p.spec.nodeName) && p.spec.nodeName == '${node:2}')"
          else: agent-in-the-lab
          within: 5
