apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      $workload: server
      tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: web}}
        matchLabelKeys: [pod-template-hash]
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports: [{name: http, port: 8080}]
---
apiVersion: v1
kind: Pod
metadata: {name: client-a}
spec:
  $workload: client
  nodeName: ${node:1}
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
---
apiVersion: v1
kind: Pod
metadata: {name: client-b}
spec:
  $workload: client
  nodeName: ${node:2}
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
---
apiVersion: v1
kind: Pod
metadata: {name: client-c}
spec:
  $workload: client
  nodeName: ${node:3}
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
