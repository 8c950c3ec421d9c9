apiVersion: v1
kind: Pod
metadata: {name: client-1}
spec:
  $workload: client
  nodeName: ${worker:1}
