apiVersion: v1
kind: ConfigMap
metadata: {name: rates}
data:
  VAT_PERCENT: "19"
  CURRENCY: EUR
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pricing
  annotations: {kubernetes.io/change-cause: "release 3.4: prices with tax"}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxSurge: 100%}}
  selector: {matchLabels: {app: pricing}}
  template:
    metadata: {labels: {app: pricing, release: "3.4"}}
    spec:
      $workload: server
      containers:
      - name: server
        envFrom: [{configMapRef: {name: rates}}]
        readinessProbe: {initialDelaySeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: receipts}
spec:
  replicas: 1
  selector: {matchLabels: {app: receipts}}
  template:
    metadata: {labels: {app: receipts}}
    spec:
      $workload: client
      containers:
      - name: client
        volumeMounts: [{name: tmp, mountPath: /tmp}, {name: rates, mountPath: /etc/rates}]
      volumes: [{name: tmp, emptyDir: {}}, {name: rates, configMap: {name: rates}}]
