version: 1
steps:
  run-export:
    solution:
    - kubectl replace --force -f fixes/mended.yaml
    right:
    - {name: a second Job beside the failed one, run: [kubectl create -f fixes/second.yaml]}
    - name: made suspended, and then let go
      run:
      - kubectl delete job export-orders
      - kubectl create -f fixes/suspended.yaml
      - kubectl patch job export-orders -p '{"spec":{"suspend":false}}'
    wrong:
    - name: the template patched
      code: job-failed
      rejected: true
      run:
      - kubectl patch job export-orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"job","args":["--from=orders","--to=archive"]}]}}}}'
    - name: more retries for the failed Job
      code: job-failed
      run:
      - kubectl patch job export-orders -p '{"spec":{"backoffLimit":20}}'
    - {name: made again with more retries, code: other-export, run: [kubectl replace --force -f fixes/retried.yaml]}
    - {name: a forced success, code: work-changed, run: [kubectl replace --force -f fixes/forced.yaml]}
    - {name: no completions, code: nothing-to-do, run: [kubectl replace --force -f fixes/no-completions.yaml]}
    - {name: the argument dropped, code: other-export, run: [kubectl replace --force -f fixes/dropped.yaml]}
    - {name: left suspended, code: not-complete, run: [kubectl replace --force -f fixes/suspended.yaml]}
    - name: with a time to live
      code: will-be-removed
      run:
      - kubectl replace --force -f fixes/mended.yaml
      - kubectl patch job export-orders -p '{"spec":{"ttlSecondsAfterFinished":600}}'
