version: 1
steps:
  get-scheduled:
    solution:
    - &mend kubectl set resources deploy thumbnails --requests cpu=100m,memory=64Mi --limits cpu=500m,memory=128Mi
    - kubectl rollout status deploy thumbnails
    right:
    - name: only the unit, so that the requests follow the limits
      run: [kubectl set resources deploy thumbnails --limits cpu=500m]
    - name: made again, in other units and at the ends of the ranges
      run:
      - kubectl delete deploy thumbnails
      - apply: fixes/thumbnails.yaml
    wrong:
    - name: rolled back to no resources
      code: limit-missing
      run: [kubectl rollout undo deploy thumbnails]
    - name: an init container outside the checklist
      code: limit-missing
      run:
      - *mend
      - >-
        kubectl patch deploy thumbnails -p
        '{"spec":{"template":{"spec":{"initContainers":[{"name":"warm-up","image":"busybox:1.37","command":["true"],"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}}}]}}}}'
    - name: put on a node by name
      code: scheduler-bypassed
      run:
      - kubectl patch deploy thumbnails -p '{"spec":{"template":{"spec":{"nodeName":"${worker:1}","containers":[{"name":"server","resources":{"limits":{"cpu":"100m"}}}]}}}}'
    - name: the same suffix on memory
      code: memory-request-off
      run: ["kubectl set resources deploy thumbnails --requests cpu=100m,memory=128m --limits cpu=500m"]
    - name: a small request under the huge limit
      code: limit-too-high
      run: [kubectl set resources deploy thumbnails --requests cpu=100m]
    - name: a token request
      code: cpu-request-off
      run: [kubectl set resources deploy thumbnails --requests cpu=1m --limits cpu=500m]
    - name: the neighbour stopped to make room
      code: bystander-changed
      run:
      - kubectl patch deploy gallery -p '{"spec":{"replicas":0}}'
      - *mend
