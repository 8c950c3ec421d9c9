apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: thumbs}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: thumbs}
  minReplicas: 3
  maxReplicas: 8
  metrics:
  - type: ContainerResource
    containerResource: {name: cpu, container: server, target: {type: Utilization, averageUtilization: 65}}
