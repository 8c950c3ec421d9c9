apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails}
spec:
  completionMode: Indexed
  completions: 6
  parallelism: 3
  backoffLimit: 4
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.37
        args: [sh, -c, echo resized]
