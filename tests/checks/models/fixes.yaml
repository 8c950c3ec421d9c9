version: 1
steps:
  follow:
    solution:
    - &mend kubectl patch deploy web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/1/volumeMounts/0","value":{"name":"conf","mountPath":"/conf"}}]'
    wrong:
    - name: hidden by another mount
      code: file-missing
      run:
      - *mend
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"second","volumeMounts":[{"name":"empty","mountPath":"/conf/mode"}]}]}}}}'
    - name: another key under that name
      code: wrong-value
      run:
      - *mend
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"volumes":[{"name":"conf","configMap":{"items":[{"key":"other","path":"mode"}]}}]}}}}'
    - {name: the old pods kept, code: rollout-paused, run: [kubectl rollout pause deploy web, *mend]}
    - {name: the source deleted, code: pod-not-started, run: [*mend, kubectl delete cm settings]}
