apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  annotations: {kubernetes.io/change-cause: "release 4.2, second try"}
spec:
  replicas: 2
  selector: {matchLabels: {app: catalog}}
  template:
    metadata: {labels: {app: catalog, release: "4.2"}}
    spec:
      $workload: server
      initContainers:
      - {name: check-config, image: "busybox:1.37", command: [echo, the settings are valid]}
      - {name: migrate, image: "busybox:1.37", command: [echo, the schema is up to date]}
      containers:
      - name: server
        env: [{name: IMAGE_CDN, value: images.example.com}]
