apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.cpu: 200m, requests.memory: 256Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  annotations: {kubernetes.io/change-cause: "release 1.7: saved addresses"}
spec:
  replicas: 3
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout, release: "1.7"}}
    spec:
      $workload: server
      containers:
      - name: server
        resources: {requests: {cpu: 50m, memory: 32Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailer
  annotations: {kubernetes.io/change-cause: "moved here from the old cluster"}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: mailer}}
  template:
    metadata: {labels: {app: mailer}}
    spec:
      $workload: client
      containers:
      - name: client
        resources: {requests: {cpu: 50m, memory: 32Mi}}
