version: 1
words:
- api: [orders, search, gateway]
- lb-registered: [lb-attached, lb-healthy, target-registered]
