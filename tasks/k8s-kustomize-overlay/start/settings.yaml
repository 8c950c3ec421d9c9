apiVersion: v1
kind: ConfigMap
metadata: {name: web-settings}
data: {CURRENCY: EUR, CHECKOUT: classic, PAYMENTS: live}
