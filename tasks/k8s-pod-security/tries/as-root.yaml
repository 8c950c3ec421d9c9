apiVersion: v1
kind: Pod
metadata: {name: as-root}
spec: {$workload: client}
