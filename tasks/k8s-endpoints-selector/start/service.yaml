apiVersion: v1
kind: Service
metadata: {name: api}
spec:
  selector: {app: aip}
  ports: [{name: http, port: 8080}]
