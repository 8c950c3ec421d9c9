apiVersion: v1
kind: ConfigMap
metadata: {name: prices}
data:
  prices.txt: |
    tea 3.00
    coffee 4.00
---
apiVersion: v1
kind: ConfigMap
metadata: {name: news}
data:
  today.txt: |
    We are open until six.
---
apiVersion: v1
kind: ConfigMap
metadata: {name: legal}
data:
  terms.txt: |
    All prices include tax.
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: menu
  annotations: {kubernetes.io/change-cause: "release 1.8: prices and terms from ConfigMaps"}
spec:
  replicas: 1
  selector: {matchLabels: {app: menu}}
  template:
    metadata: {labels: {app: menu}}
    spec:
      $workload: app
      containers:
      - name: app
        env: [{name: APP_FILES, value: /srv/menu}]
        volumeMounts:
        - {name: prices, mountPath: /srv/menu/prices.txt, subPath: prices.txt}
        - {name: legal, mountPath: /srv/menu/terms.txt, subPath: terms.txt}
        - {name: news, mountPath: /srv/menu/news}
      volumes:
      - {name: prices, configMap: {name: prices}}
      - {name: legal, configMap: {name: legal}}
      - {name: news, configMap: {name: news}}
