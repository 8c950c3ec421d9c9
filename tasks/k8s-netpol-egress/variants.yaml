version: 1
words:
- orders: [payments, refunds, purchases]
  orders-egress: [payments-egress, refunds-egress, purchases-egress]
  orders-dns: [payments-dns, refunds-dns, purchases-dns]
  orders-clients: [payments-clients, refunds-clients, purchases-clients]
- db: [sqldb, maindb, storedb]
- "5432": ["6432", "1433", "3306"]
- front: [storefront, shopfront, frontend]
