apiVersion: apps/v1
kind: Deployment
metadata: {name: search}
spec:
  replicas: 2
  selector: {matchLabels: {app: search, track: stable}}
  template:
    metadata: {labels: {app: search, track: stable, tier: backend}}
    spec: {$workload: server}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search-canary}
spec:
  replicas: 2
  selector: {matchLabels: {app: search, track: canary}}
  template:
    metadata:
      labels: {app: search, track: canary, tier: backend}
      annotations: {ready: "false"}
    spec: {$workload: server}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders}
spec:
  replicas: 2
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders, tier: backend}}
    spec: {$workload: server}
