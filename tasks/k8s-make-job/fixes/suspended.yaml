apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails}
spec:
  completions: 6
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: busybox:1.37
        command: [echo, resized]
