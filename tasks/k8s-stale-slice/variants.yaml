version: 1
words:
- billing: [pricing, invoicing, shipping]
  billing-host: [pricing-host, invoicing-host, shipping-host]
