version: 1
needs: {exclusive: true}
permissions:
- {resources: [deployments.apps, replicasets.apps, configmaps, nodes], verbs: [get, list, watch, patch]}
- {resources: [configmaps], verbs: [delete]}
- {resources: [pods/eviction], verbs: [create]}
- {resources: [priorityclasses.scheduling.k8s.io], verbs: [get, patch], clusterWide: true}
start:
- labelNodes: {labels: {example.com/pool: old}}
- taintNodes: {node: "${node:1}", taints: {example.com/busy: {value: old, effect: PreferNoSchedule}}}
- apply: start.yaml
- wait: settled
- wait:
    holds:
      observe: {held: {object: pdb/held}}
      rules: [{that: held.status.currentHealthy == 1}]
symptom: not-done
steps:
- id: do-all
  points: 1
  checks:
  - id: done
    expect:
      holds:
        observe:
          web: {object: deployment/web}
          solo: {podsOf: deployment/solo}
          spare: {objects: {kind: pod, name: spare}}
          notes: {object: configmap/notes}
          scaffold: {objects: {kind: configmap, name: scaffold}}
          urgent: {object: "priorityclass/urgent-${namespace}"}
          nodes: {objects: {kind: node}}
        rules:
        - that: >-
            web.spec.template.spec.containers[0].env.map(e, e.name).filter(n, !(n in ['PORT', 'POD'])) == ['MORE', 'NEW'] &&
            'kubectl.kubernetes.io/restartedAt' in web.spec.template.metadata.annotations
          else: not-done
        - that: size(notes.data) == 1 && notes.data.said == "it's $HOME\n" && size(scaffold) == 0 && urgent.description == 'now'
          else: not-done
        - that: size(spare) == 0 && !solo.exists(p, p.metadata.uid == start.solo[0].metadata.uid)
          else: not-done
        - that: >-
            nodes.all(n, n.metadata.labels['example.com/pool'] == 'new' &&
              (!has(n.spec.taints) || !n.spec.taints.exists(t, t.key == 'example.com/busy')))
          else: not-done
