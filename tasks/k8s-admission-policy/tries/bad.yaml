apiVersion: v1
kind: Pod
metadata: {name: no-limit-at-all, labels: {app: import}}
spec: {$workload: client}
---
apiVersion: v1
kind: Pod
metadata: {name: only-a-cpu-limit}
spec:
  $workload: client
  containers:
  - {name: client, resources: {limits: {cpu: 100m}, requests: {memory: 32Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: second-container-unlimited}
spec:
  $workload: client
  containers:
  - {name: client, resources: {limits: {memory: 32Mi}}}
  - {name: helper, image: "busybox:1.37", command: [sleep, "3600"]}
---
apiVersion: v1
kind: Pod
metadata: {name: only-the-init-container-limited}
spec:
  $workload: client
  initContainers:
  - {name: prepare, image: "busybox:1.37", command: ["true"], resources: {limits: {memory: 16Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: init-container-unlimited}
spec:
  $workload: client
  initContainers:
  - {name: prepare, image: "busybox:1.37", command: ["true"]}
  containers:
  - {name: client, resources: {limits: {memory: 32Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: second-init-container-with-only-a-cpu-limit}
spec:
  $workload: client
  initContainers:
  - {name: prepare, image: "busybox:1.37", command: ["true"], resources: {limits: {memory: 16Mi}}}
  - {name: migrate, image: "busybox:1.37", command: ["true"], resources: {limits: {cpu: 100m}, requests: {memory: 16Mi}}}
  containers:
  - {name: client, resources: {limits: {memory: 32Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar-unlimited}
spec:
  $workload: client
  initContainers:
  - {name: proxy, image: "busybox:1.37", command: [sleep, "3600"], restartPolicy: Always}
  containers:
  - {name: client, resources: {limits: {memory: 32Mi}}}
