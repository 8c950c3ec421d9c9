apiVersion: apps/v1
kind: Deployment
metadata: {name: finder}
spec:
  selector: {matchLabels: {app: finder}}
  template:
    metadata: {labels: {app: finder}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: finder}
spec:
  selector: {app: finder}
  ports: [{name: web, port: 8000, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: monitor}
spec:
  selector: {matchLabels: {app: monitor}}
  template:
    metadata: {labels: {app: monitor}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: monitor}
spec:
  selector: {app: monitor}
  ports: [{name: web, port: 9000, targetPort: http}]
