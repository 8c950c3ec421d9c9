apiVersion: v1
kind: ConfigMap
metadata: {name: prices}
data:
  prices.txt: |
    tea 1.50
    coffee 4.00
---
apiVersion: v1
kind: ConfigMap
metadata: {name: news}
data:
  today.txt: |
    Tea is half price today.
