apiVersion: batch/v1
kind: Job
metadata: {name: once-more}
spec:
  template:
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=warehouse, --to=shop]
        env: [{name: WORK_SECONDS, value: "31536000"}]
