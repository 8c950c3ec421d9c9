apiVersion: batch/v1
kind: Job
metadata: {name: backup, labels: {app: backup}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: backup}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=database, --to=vault]
      initContainers:
      - name: proxy
        image: busybox:1.37
        command: [httpd, -f, -p, "5432"]
        restartPolicy: Always
        startupProbe: {tcpSocket: {port: 5432}, periodSeconds: 1, failureThreshold: 60}
