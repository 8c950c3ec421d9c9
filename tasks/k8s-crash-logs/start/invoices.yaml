apiVersion: apps/v1
kind: Deployment
metadata: {name: invoices}
spec:
  replicas: 1
  selector: {matchLabels: {app: invoices}}
  template:
    metadata: {labels: {app: invoices}}
    spec:
      $workload: app
      containers:
      - name: app
        envFrom: [{configMapRef: {name: invoices}}]
        env:
        - {name: APP_WARM_UP, value: "3"}
        - {name: APP_SETTINGS, value: CACHE_SIZE LOG_LEVEL PDF_ENABLED RETRY_COUNT SESSION_TTL TRACE_SAMPLING}
