apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  annotations: {kubernetes.io/change-cause: "release 3.1: one pod on each node"}
spec:
  replicas: 2
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway, release: "3.1"}}
    spec:
      $workload: server
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields: [{key: metadata.name, operator: In, values: ["${worker:1}"]}]
            - matchFields: [{key: metadata.name, operator: In, values: ["${worker:2}"]}]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector: {matchLabels: {app: gateway}}
            topologyKey: kubernetes.io/hostname
      containers:
      - name: server
        env: [{name: BANK_TIMEOUT, value: 5s}]
