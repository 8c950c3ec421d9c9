version: 1
words:
- shop: [webshop, bookshop, petshop]
- web: [shop-web, public-web, main-web]
- api: [orders, search, gateway]
- invoices: [receipts, statements, reminders]
  invoices-0: [receipts-0, statements-0, reminders-0]
- freeze: [codefreeze, salefreeze, fullfreeze]
- "80": ["3000", "8000", "9000"]
