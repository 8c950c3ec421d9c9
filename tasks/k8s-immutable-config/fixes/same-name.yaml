apiVersion: v1
kind: ConfigMap
metadata: {name: search-v2}
immutable: true
data:
  INDEX: products
  PAGE_SIZE: "25"
  TIMEOUT_MS: "800"
