version: 1
steps:
  build:
    solution:
    - &make kubectl create cronjob stock-sync --image=busybox:1.37 --schedule='35 */6 * * *' -- echo synced
    - &set kubectl patch cronjob stock-sync -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":4,"jobTemplate":{"spec":{"activeDeadlineSeconds":28800}}}}'
    right:
    - {name: "a manifest, with the hours in a list", run: [kubectl apply -f fixes/cronjob.yaml]}
    - name: ranges, steps and names
      run:
      - kubectl create cronjob stock-sync --image=busybox:1.37 --schedule='35  00-11/6,12/6 1-9 JAN-jun,7-12 sun-SAT' -- /bin/sh -c 'echo synced'
      - *set
    wrong:
    - name: only at six
      code: other-times
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"schedule":"35 6 * * *"}}'
    - name: every other day
      code: other-times
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"schedule":"35 */6 */2 * *"}}'
    - name: another zone
      code: other-zone
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"timeZone":"Asia/Seoul"}}'
    - name: the running one replaced
      code: not-skipped
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"concurrencyPolicy":"Replace"}}'
    - name: the limits swapped
      code: other-history
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"successfulJobsHistoryLimit":4,"failedJobsHistoryLimit":2}}'
    - name: a time to live
      code: history-expires
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"ttlSecondsAfterFinished":60}}}}'
    - name: a deadline for the start
      code: other-deadline
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"startingDeadlineSeconds":28800,"jobTemplate":{"spec":{"activeDeadlineSeconds":null}}}}'
    - name: the deadline on the pod
      code: other-deadline
      run:
      - *make
      - *set
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":null,"template":{"spec":{"activeDeadlineSeconds":28800}}}}}}'
