apiVersion: batch/v1
kind: CronJob
metadata: {name: invoices}
spec:
  schedule: 30 2 1 * *
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec:
          $workload: client
          restartPolicy: OnFailure
          containers:
          - {name: client, command: [echo, invoices sent]}
