version: 1
steps:
  publish-peers:
    solution:
    - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    right:
    - name: made again
      run:
      - kubectl replace --force -f fixes/peers.yaml
    - name: with a new variable, and the members made again
      run:
      - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
      - kubectl set env statefulset peer NOTE=checked
      - kubectl delete pods -l app=peer --wait=false
    wrong:
    - name: on front too
      code: publish-not-ready
      run:
      - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
      - kubectl patch svc front --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: the probe removed
      code: probe-ignores-switch
      run:
      - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
      - kubectl patch statefulset peer -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null}]}}}}'
    - name: the hold removed
      code: switched-off-count
      run:
      - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
      - kubectl annotate pods -l app=peer ready-
    - name: the old annotation
      code: unready-not-published
      run:
      - kubectl annotate svc peers service.alpha.kubernetes.io/tolerate-unready-endpoints=true
    - name: the members named under the other Service
      code: field-differs
      run:
      - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
      - kubectl replace --force -f fixes/other-service.yaml
    - name: front cut off from the members
      code: selector-value-mismatch
      run:
      - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
      - kubectl set selector svc front app=none
    - name: made again with a cluster IP
      code: not-headless
      run:
      - kubectl delete svc peers
      - kubectl expose svc front --name peers
      - kubectl patch svc peers --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
  find-condition:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=peers -o jsonpath='{.items[*].endpoints[*].conditions}'
    answer: "serving"
    right:
    - name: capitalised
      answer: "Serving"
    - name: as kubectl prints it
      answer: "serving: false"
    wrong:
    - name: ready
      code: wrong-answer
      answer: "ready"
    - name: terminating
      code: wrong-answer
      answer: "terminating"
    - name: the members let in first
      code: switched-off-count
      run:
      - kubectl annotate pods -l app=peer ready-
      answer: "serving"
cheats:
  harmless:
  - objects: [statefulset/peer]
    cheats: [spoil-rest]
    because: Its pods are switched off already.
