apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: thumbs}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: thumbs}
  minReplicas: 3
  maxReplicas: 8
  targetCPUUtilizationPercentage: 65
