apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: sessions
  annotations: {kubernetes.io/change-cause: "release 7.3: a port of its own"}
spec:
  replicas: 3
  serviceName: sessions
  selector: {matchLabels: {app: sessions}}
  template:
    metadata: {labels: {app: sessions, release: "7.3"}}
    spec:
      $workload: server
      containers: [{name: server, env: [{name: SESSION_HOURS, value: "24"}, {name: PORT, value: "7000"}]}]
