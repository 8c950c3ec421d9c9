apiVersion: v1
kind: ConfigMap
metadata:
  name: web-settings
data:
  CURRENCY: "{{ .Values.settings.currency }}"
  PAYMENTS: "{{ .Values.settings.payments }}"
  CHECKOUT: "{{ .Values.settings.checkout }}"
