version: 1
words:
- stock-sync: [inventory-sync, warehouse-sync, shelf-sync]
