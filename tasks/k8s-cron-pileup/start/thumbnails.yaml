apiVersion: v1
kind: ResourceQuota
metadata: {name: batch}
spec:
  hard: {count/jobs.batch: "5"}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: thumbnails
  annotations: {kubernetes.io/change-cause: "made again for the new chart; the old one was deleted with --cascade=orphan"}
spec:
  schedule: "*/5 * * * *"
  successfulJobsHistoryLimit: 100
  failedJobsHistoryLimit: 0
  jobTemplate:
    metadata: {labels: {app: thumbnails}}
    spec:
      backoffLimit: 0
      template:
        metadata: {labels: {app: thumbnails}}
        spec:
          $workload: job
          containers:
          - name: job
            args: [--from=uploads, --to=gallery]
            env: [{name: WORK_SECONDS, value: "420"}]
