version: 1
steps:
  restore:
    solution:
    - helm: rollback web 2
    - &again {helm: upgrade web chart --reuse-values --set settings.checkout=express}
    right:
    - name: all values in a file
      run: [&file {helm: upgrade web chart -f fixes/values.yaml}]
    - name: the lost values set on top of the new one
      run:
      - helm: upgrade web chart --reset-then-reuse-values --set-string replicaCount=3 --set settings.currency=EUR,settings.payments=live
    wrong:
    - name: the objects edited
      code: values-lost
      run:
      - kubectl patch configmap web-settings -p '{"data":{"CURRENCY":"EUR","PAYMENTS":"live"}}'
      - kubectl scale deployment/web --replicas 3
      - kubectl rollout restart deployment/web
    - name: uninstalled and installed
      code: history-lost
      run: [{helm: uninstall web}, {helm: install web chart -f fixes/values.yaml}]
    - {name: only rolled back, code: new-value-lost, run: [{helm: rollback web 2}]}
    - {name: the first revision's values, code: values-lost, run: [{helm: rollback web 1}, *again]}
    - name: an upgrade that fails on a field set by hand
      code: not-deployed
      rejected: true
      run: [kubectl scale deployment/web --replicas 2, *file]
    - name: the chart's defaults edited
      code: values-lost
      run: [{copy: {from: fixes/values.yaml, to: chart/values.yaml}}, {helm: upgrade web chart}]
    - name: the Deployment rolled back behind Helm's back
      code: drifted
      run: [*file, kubectl rollout undo deployment/web]
    - name: a setting overridden
      code: values-not-in-effect
      run: [*file, kubectl set env deployment/web PAYMENTS=test]
    - name: a limit added behind Helm's back
      code: drifted
      run: [*file, kubectl set resources deployment/web --limits memory=128Mi]
    - name: the strategy changed behind Helm's back
      code: drifted
      run: [*file, 'kubectl patch deployment/web -p ''{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}''']
    - name: the chart's pod edited
      code: templates-changed
      run: [{copy: {from: fixes/pod.yaml, to: chart/pod.yaml}}, *file]
