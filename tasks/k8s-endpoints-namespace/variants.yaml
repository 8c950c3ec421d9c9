version: 1
words:
- orders: [payments, invoices, carts]
