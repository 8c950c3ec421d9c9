version: 1
steps:
  make-room:
    solution:
    - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":1}}'
    - kubectl delete job --field-selector status.successful=1
    right:
    - name: one old run kept, and a shorter history
      run:
      - kubectl delete job thumbnails-29450000 thumbnails-29450005 thumbnails-29450015
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":1,"failedJobsHistoryLimit":1}}'
    - name: the old runs left to a time to live, and only failures kept
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":0,"failedJobsHistoryLimit":3}}'
      - kubectl patch job thumbnails-29450000 thumbnails-29450005 thumbnails-29450015 thumbnails-29450020 -p '{"spec":{"ttlSecondsAfterFinished":0}}'
    wrong:
    - name: suspended
      code: never-runs
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"suspend":true}}'
    - name: each run replaced by the next
      code: runs-cut-short
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Replace","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":1}}'
      - kubectl delete job --field-selector status.successful=1
    - name: the quota raised
      code: bystander-changed
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":1}}'
      - kubectl delete job --field-selector status.successful=1
      - kubectl patch quota batch -p '{"spec":{"hard":{"count/jobs.batch":"500"}}}'
    - name: the old runs left to the history limit
      code: quota-fills
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":1}}'
    - name: the default limits
      code: quota-fills
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":3,"failedJobsHistoryLimit":1}}'
      - kubectl delete job --field-selector status.successful=1
    - name: no failure kept
      code: failure-not-kept
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":0}}'
      - kubectl delete job --field-selector status.successful=1
    - name: a time to live for every run
      code: failure-not-kept
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":1}}'
      - kubectl delete job --field-selector status.successful=1
      - kubectl patch cronjob thumbnails -p '{"spec":{"jobTemplate":{"spec":{"ttlSecondsAfterFinished":60}}}}'
    - name: the failed run deleted too
      code: object-missing
      run:
      - kubectl patch cronjob thumbnails -p '{"spec":{"concurrencyPolicy":"Forbid","successfulJobsHistoryLimit":2,"failedJobsHistoryLimit":1}}'
      - kubectl delete job --all
