apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickets-blue
  annotations: {kubernetes.io/change-cause: "release 5.4: group bookings"}
spec:
  replicas: 2
  selector: {matchLabels: {app: tickets, slot: blue}}
  template:
    metadata: {labels: {app: tickets, slot: blue, release: "5.4"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: SEAT_MAP, value: "off"}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickets-green
  annotations: {kubernetes.io/change-cause: "release 6.0: seat maps, on the new web framework"}
spec:
  replicas: 2
  selector: {matchLabels: {app: tickets, slot: green}}
  template:
    metadata: {labels: {app: tickets, slot: green, release: "6.0"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: PORT, value: "9090"}, {name: SEAT_MAP, value: "on"}]
        ports: [{name: http, containerPort: 9090}]
---
apiVersion: v1
kind: Service
metadata: {name: tickets}
spec:
  selector: {app: tickets, slot: blue}
  ports: [{name: http, port: 8080, targetPort: 8080}]
---
apiVersion: v1
kind: Pod
metadata: {name: client}
spec: {$workload: client}
