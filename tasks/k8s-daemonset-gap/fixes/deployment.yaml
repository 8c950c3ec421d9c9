apiVersion: apps/v1
kind: Deployment
metadata: {name: log-agent}
spec:
  replicas: 2
  selector: {matchLabels: {app: log-agent}}
  template:
    metadata: {labels: {app: log-agent}}
    spec:
      $workload: server
      nodeSelector: {example.com/team: shop}
      tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]
