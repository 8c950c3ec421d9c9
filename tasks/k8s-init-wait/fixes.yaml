version: 1
steps:
  start-shop:
    solution:
    - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"wait","command":["sh","-c","until wget -T 2 -qO /dev/null http://inventory/; do sleep 2; done"]}]}}}}'
    right:
    - name: a connection, to a name from a variable
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"wait","command":["sh","-c","until nc -w 2 $BACKEND 80 </dev/null; do sleep 1; done"],"env":[{"name":"BACKEND","value":"inventory"}]}]}}}}'
    - name: one request, which the kubelet repeats
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"wait","command":["wget","-T","2","-qO-","http://inventory/"]}]}}}}'
    wrong:
    - name: the init container deleted
      code: wait-removed
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":null}}}}'
    - name: a command that always succeeds
      code: backend-not-asked
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"wait","command":["true"]}]}}}}'
    - name: an empty Service of the old name
      code: service-added
      run:
      - kubectl create service clusterip stock-api --tcp 80:8080
    - name: the release before
      code: unknown-name
      run:
      - kubectl rollout undo deploy shop
    - name: a wait for the name alone
      code: did-not-wait
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"wait","command":["sh","-c","until nslookup inventory.${namespace}.svc.${cluster-domain}; do sleep 2; done"]}]}}}}'
    - name: thirty tries, and then on regardless
      code: gives-up
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"wait","command":["sh","-c","for try in $(seq 30); do wget -T 2 -qO- http://inventory/ && break; sleep 2; done"]}]}}}}'
    - name: the app cut off from its back end
      code: shop-changed
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"wait","command":["sh","-c","until wget -T 2 -qO /dev/null http://inventory/; do sleep 2; done"]}]}}}}'
      - kubectl set env deploy/shop -c app BACKEND_URL-
