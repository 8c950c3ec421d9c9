apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {$workload: server}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: closed}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: lamp}, data: {state: lit}}
