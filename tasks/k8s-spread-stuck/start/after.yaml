apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  annotations: {kubernetes.io/change-cause: "survive the loss of a zone"}
spec:
  replicas: 4
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway}}
    spec:
      $workload: server
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: gateway}}
        matchLabelKeys: [pod-template-hash]
