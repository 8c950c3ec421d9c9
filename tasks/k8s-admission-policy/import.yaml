apiVersion: v1
kind: Pod
metadata: {name: import, labels: {app: import}}
spec: {$workload: client}
