apiVersion: v1
kind: ConfigMap
metadata:
  name: door
data:
  sign: open
