spec:
  template:
    spec:
      volumes:
      - name: settings
        projected:
          sources:
          - configMap: {name: gateway-tuning, items: [{key: retry.conf, path: retry.conf}]}
      containers:
      - name: server
        env: [{name: API_TOKEN, valueFrom: {secretKeyRef: {name: gateway-login, key: api-token}}}]
        volumeMounts: [{name: settings, mountPath: /etc/billing/, readOnly: true}]
