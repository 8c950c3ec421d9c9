version: 1
steps:
  build:
    solution:
    - &make kubectl apply -f fixes/job.yaml
    right:
    - {name: "indexed, with a shell", run: [kubectl create -f fixes/indexed.yaml]}
    - name: made suspended, and set up before it runs
      run:
      - kubectl create -f fixes/suspended.yaml
      - kubectl patch job thumbnails -p '{"spec":{"parallelism":3,"backoffLimit":4,"suspend":false}}'
    wrong:
    - name: only what kubectl create gives
      code: other-count
      run: ["kubectl create job thumbnails --image=busybox:1.37 -- echo resized"]
    - name: no command
      code: other-program
      run: ["kubectl create job thumbnails --image=busybox:1.37"]
    - name: all at once
      code: other-width
      run:
      - *make
      - kubectl patch job thumbnails -p '{"spec":{"parallelism":6}}'
    - {name: the default retries, code: other-retries, run: [kubectl create -f fixes/no-limit.yaml]}
    - {name: restarted in place, code: restarts-in-place, run: [kubectl create -f fixes/on-failure.yaml]}
    - name: a time to live
      code: will-be-removed
      run:
      - *make
      - kubectl patch job thumbnails -p '{"spec":{"ttlSecondsAfterFinished":600}}'
    - name: left suspended
      code: unfinished
      run:
      - kubectl create -f fixes/suspended.yaml
      - kubectl patch job thumbnails -p '{"spec":{"parallelism":3,"backoffLimit":4}}'
