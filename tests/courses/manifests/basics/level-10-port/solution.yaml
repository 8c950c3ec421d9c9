apiVersion: v1
kind: Service
metadata:
  name: counter
  namespace: shop
spec:
  selector: {app: counter}
  ports:
  - {port: 80, targetPort: 8080}
