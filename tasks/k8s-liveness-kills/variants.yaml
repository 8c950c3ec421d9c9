version: 1
words:
- orders: [payments, bookings, shipments]
- "80": ["3000", "8000", "9000"]
