version: 1
words:
- {prices: [rates, taxes, coupons], prices-clients: [rates-clients, taxes-clients, coupons-clients]}
- {checkout: [basket, billing, till]}
- {reports: [exports, metrics, reviews]}
- {"7000": ["6000", "8500", "9400"]}
