apiVersion: v1
kind: Pod
metadata: {name: greedy}
spec:
  $workload: client
  containers:
  - name: client
    resources: {requests: {cpu: "2"}}
