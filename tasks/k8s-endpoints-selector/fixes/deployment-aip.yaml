apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: aip}}
  template:
    metadata: {labels: {app: aip}}
    spec: {$workload: server}
