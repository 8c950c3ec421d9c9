apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {$workload: server}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: spare}
spec:
  selector: {matchLabels: {app: spare}}
  template:
    metadata: {labels: {app: spare}}
    spec: {$workload: client}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: closed}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: shared}, data: {colour: blue}}
