apiVersion: v1
kind: Secret
metadata: {name: gateway-login}
stringData: {api-token: maple4821}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: gateway-tuning}
data:
  retry.conf: |
    attempts=14
