apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails}
spec:
  completions: 6
  parallelism: 3
  backoffLimit: 4
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.37
        command: [echo, resized]
