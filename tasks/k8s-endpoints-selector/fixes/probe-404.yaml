spec:
  template:
    spec:
      containers: [{name: server, readinessProbe: {httpGet: {path: /healthz}}}]
