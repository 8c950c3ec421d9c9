# It comes due at once, so that the controller itself makes the run and waits for it.
apiVersion: batch/v1
kind: CronJob
metadata: {name: stock-sync}
spec:
  schedule: "@every 1s"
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
            env: [{name: WORK_SECONDS, value: "31536000"}]
