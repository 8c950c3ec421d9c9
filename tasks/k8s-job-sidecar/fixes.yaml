version: 1
steps:
  let-it-end:
    solution:
    - kubectl replace --force -f fixes/sidecar.yaml
    right:
    - {name: with a startup probe, run: [kubectl replace --force -f fixes/probed.yaml]}
    - name: renamed, and restarted on failure
      run: [kubectl delete job backup, kubectl create -f fixes/renamed.yaml]
    wrong:
    - {name: the proxy deleted, code: proxy-changed, run: [kubectl replace --force -f fixes/alone.yaml]}
    - {name: a helper that sleeps a fixed time, code: proxy-changed, run: [kubectl replace --force -f fixes/sleeps.yaml]}
    - name: a deadline
      code: job-failed
      run:
      - kubectl patch job backup -p '{"spec":{"activeDeadlineSeconds":1}}'
      - kubectl wait job backup --for condition=Failed --timeout 60s
    - {name: a plain init container, code: never-begins, run: [kubectl replace --force -f fixes/plain-init.yaml]}
    - {name: the backup swapped for a success, code: work-changed, run: [kubectl replace --force -f fixes/no-work.yaml]}
    - name: with a time to live
      code: will-be-removed
      run:
      - kubectl replace --force -f fixes/sidecar.yaml
      - kubectl patch job backup -p '{"spec":{"ttlSecondsAfterFinished":600}}'
