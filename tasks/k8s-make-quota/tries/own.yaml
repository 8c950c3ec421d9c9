apiVersion: v1
kind: Pod
metadata: {name: own}
spec:
  $workload: client
  containers:
  - name: client
    resources: {requests: {cpu: 300m, memory: 256Mi}, limits: {memory: 256Mi}}
