version: 1
steps:
  go-back:
    solution:
    - kubectl rollout undo deployment/shop --to-revision 2
    - kubectl rollout status deployment/shop
    right:
    - name: the manifest of that release, applied again
      run: [{apply: fixes/shop.yaml}]
    - name: a plain undo first, and then the right revision
      run:
      - kubectl rollout undo deployment/shop
      - kubectl rollout undo deployment/shop --to-revision 2
    - name: the template, changed back by hand
      run:
      - patch:
          object: deployment/shop
          strategic:
            spec:
              template:
                metadata: {labels: {release: "2.4"}}
                spec:
                  containers:
                  - name: server
                    env: [{name: PORT, value: "8080"}, {name: GIFT_CARDS, $patch: delete}]
                    readinessProbe: {httpGet: {path: /ready}}
    - name: the right revision, restarted and scaled up
      run:
      - kubectl rollout undo deployment/shop --to-revision 2
      - roll: deployment/shop
      - kubectl scale deployment/shop --replicas 3
    wrong:
    - name: the right release, with one more label
      code: not-last-good
      run:
      - kubectl rollout undo deployment/shop --to-revision 2
      - kubectl patch deploy shop -p '{"spec":{"template":{"metadata":{"labels":{"hotfix":"yes"}}}}}'
    - {name: one plain undo, code: not-last-good, run: [kubectl rollout undo deployment/shop]}
    - {name: the oldest revision, code: not-last-good, run: [kubectl rollout undo deployment/shop --to-revision 1]}
    - {name: paused, code: not-last-good, run: [kubectl rollout pause deployment/shop]}
    - name: the probe removed
      code: not-last-good
      run:
      - patch: {object: deployment/shop, json: [{op: remove, path: /spec/template/spec/containers/0/readinessProbe}]}
    - name: the newest release, mended and given the old label
      code: not-last-good
      run:
      - patch:
          object: deployment/shop
          strategic:
            spec:
              template:
                metadata: {labels: {release: "2.4"}}
                spec:
                  containers: [{name: server, env: [{name: PORT, value: "8080"}], readinessProbe: {httpGet: {path: /ready}}}]
    - name: the right revision, paused
      code: rollout-paused
      run:
      - kubectl rollout undo deployment/shop --to-revision 2
      - kubectl rollout pause deployment/shop
    - name: the right revision, scaled to zero
      code: too-few-replicas
      run:
      - kubectl rollout undo deployment/shop --to-revision 2
      - kubectl scale deployment/shop --replicas 0
    - name: the bad revisions deleted
      code: history-lost
      run:
      - kubectl rollout undo deployment/shop --to-revision 2
      - kubectl delete replicaset -l 'release in (2.5, 2.6)'
    - name: a shorter history
      code: history-lost-soon
      run:
      - kubectl rollout undo deployment/shop --to-revision 2
      - patch: {object: deployment/shop, merge: {spec: {revisionHistoryLimit: 3}}}
    - name: the Deployment made again
      code: history-lost
      run:
      - kubectl delete deployment/shop --cascade=foreground
      - apply: fixes/shop.yaml
    - name: the Deployment made again over its orphans
      code: workload-replaced
      run:
      - kubectl delete deployment/shop --cascade=orphan
      - apply: fixes/shop.yaml
    - name: the right revision, and the Service pinned to it
      code: bystander-changed
      run:
      - kubectl rollout undo deployment/shop --to-revision 2
      - kubectl set selector service shop app=shop,release=2.4
