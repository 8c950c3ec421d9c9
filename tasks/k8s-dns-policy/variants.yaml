version: 1
words:
- checkout: [basket, cashier, ordering]
- stock: [depot, warehouse, inventory]
