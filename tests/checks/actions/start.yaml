apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {$workload: server, containers: [{name: server, env: [{name: OLD, value: "1"}]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: solo}
spec:
  selector: {matchLabels: {app: solo}}
  template:
    metadata: {labels: {app: solo}}
    spec: {$workload: server}
---
{apiVersion: v1, kind: Pod, metadata: {name: spare}, spec: {$workload: client}}
---
{apiVersion: v1, kind: Pod, metadata: {name: held, labels: {app: held}}, spec: {$workload: client}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: held}, spec: {minAvailable: 1, selector: {matchLabels: {app: held}}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: notes}, data: {gone: "1"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: scaffold}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: "urgent-${namespace}"}, value: 10}
