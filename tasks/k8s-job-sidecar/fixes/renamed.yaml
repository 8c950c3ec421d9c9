apiVersion: batch/v1
kind: Job
metadata: {name: backup, labels: {app: backup}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: backup}}
    spec:
      $workload: job
      restartPolicy: OnFailure
      containers:
      - name: job
        args: [--from=database, --to=vault]
      initContainers:
      - name: database-proxy
        image: busybox:1.37
        command: [httpd, -f, -p, "5432"]
        restartPolicy: Always
