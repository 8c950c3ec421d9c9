apiVersion: broker.example.com/v1
kind: Queue
metadata: {name: orders, namespace: "${other-namespace}"}
spec: {broker: preview}
