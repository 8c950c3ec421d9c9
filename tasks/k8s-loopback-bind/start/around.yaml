apiVersion: v1
kind: ConfigMap
metadata: {name: rates-settings}
data: {CURRENCY: EUR, HOST: 127.0.0.1, LOG_LEVEL: debug, PORT: "8080"}
---
apiVersion: v1
kind: Service
metadata: {name: rates}
spec:
  selector: {app: rates}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: v1
kind: Pod
metadata: {name: client}
spec: {$workload: client}
