apiVersion: v1
kind: Service
metadata: {name: legacy-db}
spec:
  ports: [{name: pg, port: 5432}]
