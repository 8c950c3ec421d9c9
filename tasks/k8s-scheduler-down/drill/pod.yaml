apiVersion: v1
kind: Pod
metadata: {name: newcomer}
spec:
  $workload: client
  terminationGracePeriodSeconds: 0
