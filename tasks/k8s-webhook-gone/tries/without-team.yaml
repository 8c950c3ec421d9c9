apiVersion: v1
kind: Pod
metadata: {name: without-a-team, labels: {app: stray}}
spec: {$workload: client}
