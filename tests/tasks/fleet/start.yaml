apiVersion: apps/v1
kind: Deployment
metadata: {name: fleet}
spec:
  replicas: 90
  selector: {matchLabels: {app: fleet}}
  template: {metadata: {labels: {app: fleet}}, spec: {$workload: fleet}}
---
{apiVersion: v1, kind: Service, metadata: {name: fleet}, spec: {selector: {app: fleet}, ports: [{port: 8080}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: client}, spec: {$workload: client}}
