version: 1
words:
- legacy-db: [orders-db, users-db, stock-db]
  legacydb: [ordersdb, usersdb, stockdb]
- pg: [sql, psql, postgres]
- "5432": ["5434", "6432", "15432"]
