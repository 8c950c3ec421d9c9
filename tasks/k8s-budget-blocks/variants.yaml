version: 1
words:
- search: [websearch, sitesearch, textsearch]
  search-canary: [websearch-canary, sitesearch-canary, textsearch-canary]
  search-floor: [websearch-floor, sitesearch-floor, textsearch-floor]
- orders: [payments, invoices, carts]
  orders-floor: [payments-floor, invoices-floor, carts-floor]
- backend: [core, inner, private]
