version: 1
words:
- retentionDays: [keepDays, retainDays, expiryDays]
- "365": ["120", "180", "730"]
  "366": ["121", "181", "731"]
  days-366: [days-121, days-181, days-731]
  a-year: [four-months, half-a-year, two-years]
- "30": ["14", "45", "60"]
- orders: [payments, carts, customers]
- invoices: [receipts, statements, refunds]
