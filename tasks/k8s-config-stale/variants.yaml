version: 1
words:
- pricing: [quoting, costing, billing]
- rates: [taxes, tariffs, levies]
- receipts: [invoices, statements, refunds]
- "21": ["22", "23", "25"]
