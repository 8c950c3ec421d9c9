apiVersion: batch/v1
kind: Job
metadata: {name: export-orders-2, labels: {app: export-orders}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: export-orders}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--to=archive, --from=orders]
