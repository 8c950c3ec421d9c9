apiVersion: apps/v1
kind: Deployment
metadata: {name: queue-operator}
spec:
  selector: {matchLabels: {app: queue-operator}}
  template:
    metadata: {labels: {app: queue-operator}}
    spec:
      $workload: client
      containers:
      - name: client
        env: [{name: WATCH_NAMESPACE, value: "${namespace}"}]
---
apiVersion: broker.example.com/v1
kind: Queue
metadata: {name: orders, finalizers: [example.com/remove-from-broker]}
spec: {broker: production}
---
apiVersion: broker.example.com/v1
kind: Queue
metadata: {name: orders, namespace: "${other-namespace}", finalizers: [example.com/remove-from-broker]}
spec: {broker: preview}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: "${other-namespace}"}
data: {BROKER: preview}
