apiVersion: batch/v1
kind: Job
metadata: {name: reindex, labels: {app: reindex}}
spec:
  completions: 6
  parallelism: 6
  template:
    metadata: {labels: {app: reindex}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=catalog, --to=search]
        env: [{name: WORK_SECONDS, value: "1"}]
