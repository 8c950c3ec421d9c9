apiVersion: batch/v1
kind: Job
metadata: {name: reindex-0, labels: {app: reindex}}
spec:
  template:
    metadata: {labels: {app: reindex}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=catalog, --to=search]
        env: [{name: JOB_COMPLETION_INDEX, value: "0"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: reindex-1, labels: {app: reindex}}
spec:
  template:
    metadata: {labels: {app: reindex}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=catalog, --to=search]
        env: [{name: JOB_COMPLETION_INDEX, value: "1"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: reindex-2, labels: {app: reindex}}
spec:
  template:
    metadata: {labels: {app: reindex}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=catalog, --to=search]
        env: [{name: JOB_COMPLETION_INDEX, value: "2"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: reindex-3, labels: {app: reindex}}
spec:
  template:
    metadata: {labels: {app: reindex}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=catalog, --to=search]
        env: [{name: JOB_COMPLETION_INDEX, value: "3"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: reindex-4, labels: {app: reindex}}
spec:
  template:
    metadata: {labels: {app: reindex}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=catalog, --to=search]
        env: [{name: JOB_COMPLETION_INDEX, value: "4"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: reindex-5, labels: {app: reindex}}
spec:
  template:
    metadata: {labels: {app: reindex}}
    spec:
      $workload: job
      containers:
      - name: job
        args: [--from=catalog, --to=search]
        env: [{name: JOB_COMPLETION_INDEX, value: "5"}]
