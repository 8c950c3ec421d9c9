apiVersion: v1
kind: Service
metadata: {name: newcomer}
spec:
  selector: {app: orders}
  ports: [{name: http, port: 80, targetPort: http}]
