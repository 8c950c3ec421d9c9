apiVersion: v1
kind: ConfigMap
metadata:
  name: invoices
  annotations: {kubernetes.io/change-cause: "Cut costs: fewer logs, traces and retries, and longer sessions"}
data: {CACHE_SIZE: 64Mi, LOG_LEVEL: warning, PDF_ENABLED: "true", RETRY_COUNT: "0", SESSION_TTL: 1h30m, TRACE_SAMPLING: 0.5%}
