apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog-api
  annotations: {kubernetes.io/change-cause: "moved to the shared chart, with its log shipper"}
spec:
  replicas: 1
  selector: {matchLabels: {app: catalog-api}}
  template:
    metadata: {labels: {app: catalog-api}}
    spec:
      $workload: server
      containers:
      - name: server
        resources: {requests: {memory: 16Mi}}
      - name: log-shipper
        image: busybox:1.37
        command: [tail, -f, /dev/null]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: catalog}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: catalog}
  minReplicas: 2
  maxReplicas: 5
  metrics:
  - type: Resource
    resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}
