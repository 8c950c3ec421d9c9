version: 1
steps:
  finish-release:
    solution:
    - &mend kubectl patch deploy checkout -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
    - kubectl rollout restart deploy checkout
    - kubectl rollout status deploy checkout
    right:
    - name: only the surge, since a rollout with neither allowance takes one pod away
      run:
      - kubectl patch deploy checkout -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0}}}}'
      - roll: deployment/checkout
    - name: in shares, with the release taken back and made again
      run:
      - kubectl rollout undo deploy checkout
      - wait: {ready: deployment/checkout}
      - kubectl patch deploy checkout -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":"0%","maxUnavailable":"50%"}}}}'
      - apply: start/release-1.8.yaml
    wrong:
    - name: the quota raised
      code: quota-changed
      run:
      - kubectl patch quota team -p '{"spec":{"hard":{"requests.cpu":"250m"}}}'
    - name: scaled down
      code: too-few-replicas
      run: [kubectl scale deploy checkout --replicas 2]
    - name: the neighbour deleted
      code: object-missing
      run: [kubectl delete deploy mailer]
    - name: the neighbour stopped
      code: neighbour-changed
      run: [kubectl scale deploy mailer --replicas 0]
    - name: an old pod deleted by hand
      code: no-room-for-release
      run: ["kubectl delete pod ${pod:deployment/checkout:1}"]
    - name: the requests cut
      code: resources-changed
      run: [kubectl set resources deploy checkout --requests cpu=10m]
    - name: all pods at once
      code: too-few-ready
      run:
      - kubectl patch deploy checkout -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    - name: two pods at a time
      code: too-few-ready
      run:
      - kubectl patch deploy checkout -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":"67%"}}}}'
    - name: rolled back
      code: release-withdrawn
      run:
      - *mend
      - kubectl rollout undo deploy checkout
