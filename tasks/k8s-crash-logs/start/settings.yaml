apiVersion: v1
kind: ConfigMap
metadata: {name: invoices}
data: {CACHE_SIZE: 64Mi, LOG_LEVEL: info, PDF_ENABLED: "true", RETRY_COUNT: "3", SESSION_TTL: 15m, TRACE_SAMPLING: 10%}
