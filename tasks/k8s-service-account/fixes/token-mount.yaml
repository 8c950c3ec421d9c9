spec:
  template:
    spec:
      containers:
      - name: client
        volumeMounts: [{name: api, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}]
      volumes: [{name: api, secret: {secretName: watcher-token}}]
