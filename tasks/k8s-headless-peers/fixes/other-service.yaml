apiVersion: apps/v1
kind: StatefulSet
metadata: {name: peer}
spec:
  replicas: 3
  serviceName: front
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: peer}}
  template:
    metadata: {labels: {app: peer}, annotations: {ready: "false"}}
    spec: {$workload: server}
