apiVersion: v1
kind: Service
metadata: {name: notes}
spec:
  selector: {app: notes, tier: backend}
  ports: [{name: http, port: 80, targetPort: 8000}]
