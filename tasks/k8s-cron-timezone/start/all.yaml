apiVersion: batch/v1
kind: CronJob
metadata:
  name: sales-report
  annotations: {kubernetes.io/change-cause: "January: the report came an hour late, so it is an hour earlier now"}
spec:
  schedule: "30 6 * * 1-5"
  jobTemplate:
    metadata: {labels: {app: sales-report}}
    spec:
      template:
        metadata: {labels: {app: sales-report}}
        spec:
          $workload: job
          containers:
          - name: job
            args: [--from=sales, --to=mail]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: rotate-logs}
spec:
  schedule: "0 0 * * *"
  jobTemplate:
    metadata: {labels: {app: rotate-logs}}
    spec:
      template:
        metadata: {labels: {app: rotate-logs}}
        spec:
          $workload: job
          containers:
          - name: job
            args: [--from=logs, --to=archive]
