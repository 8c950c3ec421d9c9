apiVersion: v1
kind: Pod
metadata: {name: one-limited-container}
spec:
  $workload: client
  containers:
  - {name: client, resources: {limits: {memory: 32Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: limits-on-every-kind-of-container, labels: {app: import}}
spec:
  $workload: client
  initContainers:
  - {name: prepare, image: "busybox:1.37", command: ["true"], resources: {limits: {memory: 16Mi}}}
  - {name: proxy, image: "busybox:1.37", command: [sleep, "3600"], restartPolicy: Always, resources: {limits: {memory: 16Mi}}}
  containers:
  - {name: client, resources: {limits: {memory: 512Gi, cpu: 100m}, requests: {memory: 32Mi}}}
  - {name: helper, image: "busybox:1.37", command: [sleep, "3600"], resources: {limits: {memory: 16Mi}}}
