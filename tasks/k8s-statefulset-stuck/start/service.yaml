apiVersion: v1
kind: Service
metadata: {name: sessions}
spec:
  clusterIP: None
  selector: {app: sessions}
  ports: [{name: http, port: 8080}]
