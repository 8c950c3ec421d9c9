apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {$workload: server, containers: [{name: server, env: [{name: NEW, value: "1"}]}]}
