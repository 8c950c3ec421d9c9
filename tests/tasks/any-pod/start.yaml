apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {$workload: server}}
---
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: client}, spec: {$workload: client}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {MODE: live}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: paths}, data: {PATH: /nowhere}}
---
{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: made-up}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: job}, spec: {suspend: true, template: {spec: {$workload: job}}}}
