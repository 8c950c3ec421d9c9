apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: "${namespace}-first"}
value: 1
description: For what customers wait for.
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: "${namespace}-second"}
value: 2
description: For what can be done later.
