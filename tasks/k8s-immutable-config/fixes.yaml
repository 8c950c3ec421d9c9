version: 1
steps:
  longer-timeout:
    solution:
    - &create kubectl create configmap search-v3 --from-literal INDEX=products --from-literal PAGE_SIZE=25 --from-literal TIMEOUT_MS=800
    - &lock kubectl patch configmap search-v3 -p '{"immutable":true}'
    - &switch kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"search-v3"}}]}]}}}}'
    - kubectl rollout status deploy search
    right:
    - name: a manifest with a generated name
      run:
      - apply: fixes/search.yaml
    - name: a second ConfigMap with only the one setting
      run:
      - kubectl create configmap search-timeout --from-literal TIMEOUT_MS=800
      - kubectl patch configmap search-timeout -p '{"immutable":true}'
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"search-v2"}},{"configMapRef":{"name":"search-timeout"}}]}]}}}}'
    - name: each key by reference, and a restart
      run:
      - *create
      - *lock
      - kubectl set env deploy/search --from configmap/search-v3
      - kubectl rollout restart deploy search
    wrong:
    - name: the second ConfigMap listed first
      code: wrong-timeout
      run:
      - kubectl create configmap search-timeout --from-literal TIMEOUT_MS=800
      - kubectl patch configmap search-timeout -p '{"immutable":true}'
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"search-timeout"}},{"configMapRef":{"name":"search-v2"}}]}]}}}}'
    - name: made again under the same name
      code: old-settings-lost
      run:
      - kubectl delete configmap search-v2
      - apply: fixes/same-name.yaml
      - kubectl rollout restart deploy search
    - name: the oldest ConfigMap cleared away
      code: old-settings-lost
      run:
      - *create
      - *lock
      - *switch
      - kubectl delete configmap search-v1
    - name: no history kept
      code: history-lost
      run:
      - *create
      - *lock
      - *switch
      - kubectl patch deploy search -p '{"spec":{"revisionHistoryLimit":0}}'
    - name: the new one left editable
      code: editable
      run:
      - *create
      - *switch
    - name: the preview's ConfigMap whole
      code: setting-lost
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"search-next"}}]}]}}}}'
    - name: a literal
      code: not-in-configmap
      run:
      - kubectl set env deploy/search TIMEOUT_MS=800
    - name: corrected after the pods had started
      code: started-before-change
      run:
      - kubectl create configmap search-v3 --from-literal INDEX=products --from-literal PAGE_SIZE=25 --from-literal TIMEOUT_MS=80
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"search-v3"}}],"readinessProbe":{"initialDelaySeconds":2}}]}}}}'
      - kubectl rollout status deploy search
      - kubectl patch configmap search-v3 -p '{"immutable":true,"data":{"TIMEOUT_MS":"800"}}'
