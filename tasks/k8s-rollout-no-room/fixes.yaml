version: 1
steps:
  finish:
    solution:
    - kubectl patch deploy gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1,"maxSurge":0}}}}'
    - kubectl rollout status deployment/gateway
    right:
    - name: half may be missing, and the surge stays
      run:
      - kubectl patch deploy gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"50%"}}}}'
    - name: no surge, so that the controller takes one away
      run:
      - kubectl patch deploy gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0}}}}'
    wrong:
    - name: one at a time, with a long wait for each
      code: release-too-slow
      run:
      - kubectl patch deploy gateway -p '{"spec":{"minReadySeconds":40,"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
    - name: the anti-affinity dropped
      code: placement-changed
      run:
      - patch: {object: deployment/gateway, json: [{op: remove, path: /spec/template/spec/affinity/podAntiAffinity}]}
    - name: apart only within one revision
      code: placement-changed
      run:
      - patch:
          object: deployment/gateway
          json:
          - op: add
            path: /spec/template/spec/affinity/podAntiAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/matchLabelKeys
            value: [pod-template-hash]
    - name: Recreate
      code: all-at-once
      run:
      - patch: {object: deployment/gateway, merge: {spec: {strategy: {type: Recreate, rollingUpdate: null}}}}
    - name: both may be missing
      code: all-at-once
      run:
      - kubectl patch deploy gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":2}}}}'
    - {name: the old pods deleted by hand, code: no-room, run: [kubectl delete pods -l release=3.1]}
    - name: a larger surge, and a share that still rounds to none
      code: no-room
      run:
      - kubectl patch deploy gateway -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"49%","maxSurge":2}}}}'
    - {name: one replica, code: not-two-replicas, run: [kubectl scale deployment/gateway --replicas 1]}
    - {name: the release taken back, code: not-the-release, run: [kubectl rollout undo deployment/gateway]}
