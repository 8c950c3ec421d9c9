apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {$workload: server}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {note: "yes"}}, data: {text: one}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: b, labels: {note: "yes"}}, data: {text: two}}
---
{apiVersion: v1, kind: Secret, metadata: {name: key}, stringData: {password: opensesame}}
