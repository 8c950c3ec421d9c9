apiVersion: v1
kind: Pod
metadata: {name: bare}
spec:
  $workload: client
