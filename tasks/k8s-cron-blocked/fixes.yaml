version: 1
steps:
  unblock:
    solution:
    - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":600}}}}'
    - kubectl delete job -l app=stock-sync
    right:
    - name: suspended meanwhile, with a starting deadline too
      run:
      - kubectl patch cronjob stock-sync -p '{"spec":{"suspend":true}}'
      - kubectl delete job -l app=stock-sync --cascade=foreground
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":120}}}}'
      - kubectl patch cronjob stock-sync -p '{"spec":{"suspend":false,"startingDeadlineSeconds":300}}'
    - name: with a run by hand to catch up
      run:
      - kubectl delete job -l app=stock-sync
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":300}}}}'
      - kubectl create job catch-up --from cronjob/stock-sync
    wrong:
    - name: runs allowed to overlap
      code: runs-collide
      run:
      - kubectl patch cronjob stock-sync -p '{"spec":{"concurrencyPolicy":"Allow"}}'
    - name: only the hung Job deleted
      code: hang-lasts
      run:
      - kubectl delete job -l app=stock-sync
    - name: only the deadline
      code: still-blocked
      run:
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":600}}}}'
    - name: a starting deadline in its place
      code: hang-lasts
      run:
      - kubectl delete job -l app=stock-sync
      - kubectl patch cronjob stock-sync -p '{"spec":{"startingDeadlineSeconds":600}}'
    - name: a deadline for each pod, which is then retried
      code: work-changed
      run:
      - kubectl delete job -l app=stock-sync
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"activeDeadlineSeconds":600}}}}}}'
    - name: a deadline that no sound run meets
      code: sound-run-cut
      run:
      - kubectl delete job -l app=stock-sync
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":10}}}}'
    - name: the hung pod orphaned
      code: pod-left-behind
      run:
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":600}}}}'
      - kubectl delete job -l app=stock-sync --cascade=orphan
    - name: the hung Job made again from its own manifest
      code: pod-left-behind
      run:
      - kubectl patch cronjob stock-sync -p '{"spec":{"jobTemplate":{"spec":{"activeDeadlineSeconds":600}}}}'
      - kubectl delete job -l app=stock-sync
      - kubectl create -f fixes/copy.yaml
      - kubectl wait job once-more --for jsonpath={.status.active}=1 --timeout 60s
