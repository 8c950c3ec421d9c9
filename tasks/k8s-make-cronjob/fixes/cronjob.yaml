apiVersion: batch/v1
kind: CronJob
metadata: {name: stock-sync}
spec:
  schedule: "35 0,6,12,18 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  successfulJobsHistoryLimit: 2
  failedJobsHistoryLimit: 4
  jobTemplate:
    spec:
      activeDeadlineSeconds: 28800
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "busybox:1.37", command: [sh, -c], args: ["echo 'synced'"]}
