apiVersion: apps/v1
kind: Deployment
metadata: {name: search}
spec:
  replicas: 3
  selector: {matchLabels: {app: search, role: api, track: stable}}
  template:
    metadata: {labels: {app: search, role: api, track: stable, version: "4.1"}}
    spec:
      $workload: server
      containers: [{name: server, env: [{name: RANKING, value: classic}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search-canary}
spec:
  replicas: 2
  selector: {matchLabels: {app: search, role: api, track: canary}}
  template:
    metadata: {labels: {app: search, role: api, track: canary, version: "4.2"}}
    spec:
      $workload: server
      containers: [{name: server, env: [{name: RANKING, value: learned}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: indexer}
spec:
  replicas: 1
  selector: {matchLabels: {app: search, role: indexer}}
  template:
    metadata: {labels: {app: search, role: indexer, version: "3.8"}}
    spec:
      $workload: server
      containers: [{name: server, env: [{name: RANKING, value: classic}]}]
---
apiVersion: v1
kind: Service
metadata: {name: search}
spec:
  selector: {app: search, version: "4.1"}
  ports: [{name: http, port: 8080}]
