version: 1
steps:
  hand-over:
    solution:
    - kubectl patch deploy ledger -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    - kubectl rollout status deployment/ledger
    right:
    - name: no surge
      run:
      - kubectl patch deploy ledger -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0}}}}'
    - name: the one pod may be missing
      run:
      - kubectl patch deploy ledger -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"100%"}}}}'
    wrong:
    - {name: the old pod deleted by hand, code: waits-for-itself, run: [kubectl delete pods -l release=2.0 --wait=false]}
    - name: a share that still rounds to none
      code: waits-for-itself
      run:
      - kubectl patch deploy ledger -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"50%"}}}}'
    - name: a claim for one node, not one pod
      code: claim-replaced
      run:
      - kubectl scale deployment/ledger --replicas 0
      - kubectl replace --force -f fixes/node-wide.yaml
      - kubectl scale deployment/ledger --replicas 1
    - name: a second claim
      code: not-mounted
      run:
      - kubectl create -f fixes/second-claim.yaml
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"journal-2"}}]}}}}'
    - name: past the scheduler
      code: scheduler-skipped
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"nodeName":"${worker:1}"}}}}'
    - {name: the release taken back, code: not-the-release, run: [kubectl rollout undo deployment/ledger]}
    - name: the volume opened to a whole node
      code: bystander-changed
      run:
      - kubectl patch pv ${namespace}-journal -p '{"spec":{"accessModes":["ReadWriteOnce"]}}'
      - kubectl patch deploy ledger -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
