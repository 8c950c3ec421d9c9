apiVersion: batch/v1
kind: CronJob
metadata: {name: import}
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    metadata: {labels: {app: import}}
    spec:
      backoffLimit: 3
      template:
        metadata: {labels: {app: import}}
        spec:
          $workload: job
          restartPolicy: OnFailure
          containers:
          - name: job
            args: [--from=supplier, --to=stock]
---
apiVersion: batch/v1
kind: Job
metadata: {name: import-last-night, labels: {app: import}}
spec:
  backoffLimit: 3
  template:
    metadata: {labels: {app: import}}
    spec:
      $workload: job
      restartPolicy: OnFailure
      containers:
      - name: job
        args: [--from=supplier, --to=stock]
        env: [{name: EXIT_CODE, value: "42"}]
