version: 1
words:
- api: [orders, gateway, search]
  aip: [odrers, gatweay, saerch]
- reports: [exports, digests, alerts]
- backend: [core, inner, private]
