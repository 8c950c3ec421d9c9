apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
      annotations:
        checksum: {{ toJson .Values.settings | sha256sum | quote }}
    spec:
      {{- .Files.Get "pod.yaml" | nindent 6 }}
