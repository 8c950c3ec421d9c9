version: 1
words:
- front: [storefront, shopfront, frontend]
- api: [orders-api, catalog-api, cart-api]
  api-clients: [orders-api-clients, catalog-api-clients, cart-api-clients]
- stock: [shelf-stock, store-stock, depot-stock]
  stock-clients: [shelf-stock-clients, store-stock-clients, depot-stock-clients]
- "80": ["3000", "8000", "9000"]
