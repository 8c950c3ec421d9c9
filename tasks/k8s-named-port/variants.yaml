version: 1
words:
- web: [shop, blog, portal]
- stats: [metrics, counters, reports]
- "80": ["3000", "8000", "9000"]
- "9090": ["9100", "9102", "9200"]
