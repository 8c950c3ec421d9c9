apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails-29450000, labels: {app: thumbnails}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=uploads, --to=gallery]
---
apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails-29450005, labels: {app: thumbnails}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=uploads, --to=gallery]
---
apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails-29450010, labels: {app: thumbnails}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=uploads, --to=gallery]
        env: [{name: EXIT_CODE, value: "1"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails-29450015, labels: {app: thumbnails}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=uploads, --to=gallery]
---
apiVersion: batch/v1
kind: Job
metadata: {name: thumbnails-29450020, labels: {app: thumbnails}}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=uploads, --to=gallery]
