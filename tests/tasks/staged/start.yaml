{apiVersion: v1, kind: ConfigMap, metadata: {name: scaffold}}
---
apiVersion: v1
kind: Pod
metadata: {name: setup}
spec: {$workload: client, restartPolicy: Never, containers: [{name: client, command: ["true"]}]}
---
{apiVersion: v1, kind: Pod, metadata: {name: web-a, labels: {app: web}}, spec: {$workload: server}}
---
{apiVersion: v1, kind: Pod, metadata: {name: web-b, labels: {app: web}}, spec: {$workload: server}}
---
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  serviceName: db
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {$workload: server}}
---
{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db}, ports: [{port: 8080}]}}
