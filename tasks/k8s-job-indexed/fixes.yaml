version: 1
steps:
  every-shard:
    solution:
    - kubectl replace --force -f fixes/indexed.yaml
    right:
    - name: with retries for each shard
      run: [kubectl delete job reindex, kubectl create -f fixes/per-index.yaml]
    - name: narrowed while it is suspended
      run:
      - kubectl replace --force -f fixes/suspended.yaml
      - kubectl patch job reindex -p '{"spec":{"parallelism":2,"suspend":false}}'
    wrong:
    - {name: only completions, code: no-shards, run: [kubectl replace --force -f fixes/counted.yaml]}
    - {name: all at once, code: too-many-at-once, run: [kubectl replace --force -f fixes/all-at-once.yaml]}
    - name: all at once, and narrowed afterwards
      code: too-many-at-once
      run:
      - &wide kubectl replace --force -f fixes/all-at-once.yaml
      - &done kubectl wait job reindex --for condition=Complete --timeout 90s
      - &narrow kubectl patch job reindex -p '{"spec":{"parallelism":2}}'
    - name: all at once, and the traces removed
      code: pods-gone
      run: [*wide, *done, *narrow, kubectl delete pods -l app=reindex]
    - {name: six Jobs, code: no-shards, run: [kubectl create -f fixes/six-jobs.yaml]}
    - {name: the last index for the count, code: other-shards, run: [kubectl replace --force -f fixes/five.yaml]}
    - {name: one shard counts for all, code: shards-missing, run: [kubectl replace --force -f fixes/first-is-enough.yaml]}
    - name: with a time to live
      code: will-be-removed
      run:
      - kubectl replace --force -f fixes/indexed.yaml
      - kubectl patch job reindex -p '{"spec":{"ttlSecondsAfterFinished":600}}'
