version: 1
words:
- orders: [payments, invoices, shipments]
- remove-from-broker: [drain-first, unsubscribe, drop-from-broker]
