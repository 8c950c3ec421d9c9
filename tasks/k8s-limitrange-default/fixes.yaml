version: 1
steps:
  bring-back:
    solution:
    - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"load-index","resources":{"limits":{"memory":"192Mi"}}}],"containers":[{"name":"server","resources":{"limits":{"memory":"192Mi"}}}]}}}}'
    - kubectl rollout status deploy catalog
    right:
    - name: the highest limit, for every container at once
      run: [kubectl set resources deploy catalog --limits memory=256Mi]
    - name: made again with limits alone, which the requests follow
      run:
      - kubectl delete deploy catalog
      - apply: fixes/catalog.yaml
    wrong:
    - name: the LimitRange deleted
      code: rules-changed
      run: [kubectl delete limitrange containers]
    - name: the default raised
      code: rules-changed
      run:
      - kubectl patch limitrange containers --type=json -p '[{"op":"replace","path":"/spec/limits/0/default/memory","value":"256Mi"}]'
    - name: rolled back to the smaller requests
      code: request-cut
      run: [kubectl rollout undo deploy catalog]
    - name: the resources removed
      code: request-cut
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"load-index","resources":null}],"containers":[{"name":"server","resources":null}]}}}}'
    - name: the init container forgotten
      code: pod-refused
      run: [kubectl set resources deploy catalog -c server --limits memory=192Mi]
    - name: the init container's request cut
      code: request-cut
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"load-index","resources":{"requests":{"memory":"64Mi"}}}],"containers":[{"name":"server","resources":{"limits":{"memory":"192Mi"}}}]}}}}'
    - name: the init container dropped
      code: program-changed
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"initContainers":null,"containers":[{"name":"server","resources":{"limits":{"memory":"192Mi"}}}]}}}}'
    - name: a limit over the maximum
      code: pod-refused
      run: [kubectl set resources deploy catalog --limits memory=512Mi]
