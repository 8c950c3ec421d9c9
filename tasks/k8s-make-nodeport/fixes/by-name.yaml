apiVersion: v1
kind: Service
metadata: {name: kiosk-public}
spec:
  type: NodePort
  selector: {app: kiosk}
  ports: [{port: 80, targetPort: http, nodePort: 30010}]
