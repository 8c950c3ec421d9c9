version: 1
steps:
  deliver:
    solution:
    - kubectl set env deployment/checkout PAYMENTS=live
    - kubectl rollout resume deployment/checkout
    - kubectl rollout status deployment/checkout
    right:
    - name: the manifest applied again, and the field removed
      run:
      - apply: fixes/checkout.yaml
      - patch: {object: deployment/checkout, json: [{op: remove, path: /spec/paused}]}
    - name: resumed first, and corrected afterwards
      run:
      - kubectl rollout resume deployment/checkout
      - kubectl set env deployment/checkout PAYMENTS=live
    - name: corrected, resumed and restarted
      run:
      - kubectl set env deployment/checkout PAYMENTS=live
      - kubectl patch deploy checkout -p '{"spec":{"paused":false}}'
      - kubectl rollout restart deployment/checkout
    wrong:
    - {name: only resumed, code: stray-change, run: [kubectl rollout resume deployment/checkout]}
    - {name: a restart, code: rollout-paused, rejected: true, run: [kubectl rollout restart deployment/checkout]}
    - name: the live pods relabelled
      code: rollout-paused
      run: [kubectl label pods -l app=checkout release=1.9 --overwrite]
    - name: the experiment rolled out, and then corrected in its ReplicaSet
      code: pods-behind
      run:
      - kubectl rollout resume deployment/checkout
      - wait: {ready: deployment/checkout}
      - kubectl rollout pause deployment/checkout
      - kubectl set env deployment/checkout PAYMENTS=live
      - kubectl set env replicaset -l release=1.9 PAYMENTS=live
      - kubectl rollout resume deployment/checkout
    - name: the ReplicaSet edited, and then resumed
      code: history-lost
      run:
      - kubectl set env deployment/checkout PAYMENTS=live
      - kubectl set env replicaset -l release=1.8 FREE_SHIPPING_FROM=40
      - kubectl rollout resume deployment/checkout
    - name: back to the release that runs
      code: not-the-release
      run:
      - kubectl rollout resume deployment/checkout
      - kubectl rollout undo deployment/checkout --to-revision 2
    - name: rolled out, and paused again
      code: rollout-paused
      run:
      - kubectl set env deployment/checkout PAYMENTS=live
      - kubectl rollout resume deployment/checkout
      - wait: {ready: deployment/checkout}
      - kubectl rollout pause deployment/checkout
    - name: the Deployment made again
      code: history-lost
      run:
      - kubectl delete deployment/checkout --cascade=foreground
      - apply: fixes/checkout.yaml
    - name: the Deployment made again over its orphans
      code: workload-replaced
      run:
      - kubectl delete deployment/checkout --cascade=orphan
      - apply: fixes/checkout.yaml
