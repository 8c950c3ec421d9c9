version: 1
words:
- {orders: [invoices, tickets, reviews], orders-v1: [invoices-v1, tickets-v1, reviews-v1]}
- {"8000": ["3000", "5000", "9000"]}
