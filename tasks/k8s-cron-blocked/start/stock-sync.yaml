apiVersion: batch/v1
kind: CronJob
metadata: {name: stock-sync}
spec:
  schedule: "*/15 * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata: {labels: {app: stock-sync}}
    spec:
      template:
        metadata: {labels: {app: stock-sync}}
        spec:
          $workload: job
          containers:
          - name: job
            args: [--from=warehouse, --to=shop]
            env: [{name: WORK_SECONDS, value: "5"}]
