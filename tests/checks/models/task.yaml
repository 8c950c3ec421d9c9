version: 1
permissions:
- {resources: [configmaps, deployments.apps], verbs: [get, patch]}
start:
- apply: start.yaml
- wait: settled
symptom: file-frozen
guards: {lift: {deployment/web: [rollout]}}
steps:
- id: follow
  points: 1
  checks:
  - id: files
    expect:
      holds:
        observe:
          files: {filesOf: deploy/web}
          env: {environmentOf: deploy/web}
          nodes: {nodesFor: deploy/web}
          held: {nodesFor: pod/tainted}
        rules:
        - {that: "files.all(c, c.files['/conf/mode'].from == 'configmap/settings')", else: file-missing}
        - {that: "files.all(c, c.files['/conf/mode'].follows)", else: file-frozen}
        - that: "files.all(c, c.files['/conf/mode'].value == 'live') && env.all(c, c.env.KEY.value == 'opensesame')"
          else: wrong-value
          with: {key: "env[0].env.KEY.value"}
        - {that: "size(nodes.usable) == 2", else: wrong-nodes, within: 2}
        - that: "held.excluded.exists(node, held.excluded[node] == ['node-role.kubernetes.io/control-plane:NoSchedule'])"
          else: wrong-nodes
