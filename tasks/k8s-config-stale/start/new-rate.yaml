apiVersion: v1
kind: ConfigMap
metadata: {name: rates}
data:
  VAT_PERCENT: "21"
  CURRENCY: EUR
