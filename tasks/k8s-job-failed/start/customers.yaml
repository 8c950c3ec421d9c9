apiVersion: batch/v1
kind: Job
metadata: {name: export-customers, labels: {app: export-customers}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: export-customers}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=customers, --to=archive]
