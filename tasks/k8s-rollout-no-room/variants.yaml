version: 1
words:
- gateway: [paygate, cashier, acquirer]
- 20s: [15s, 30s, 45s]
