version: 1
words:
- api: [orders, search, gateway]
  api-old: [orders-old, search-old, gateway-old]
- drain: [deregister, flush-logs, cleanup]
