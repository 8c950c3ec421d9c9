version: 1
words:
- db: [orders-db, users-db, stock-db]
  db-0: [orders-db-0, users-db-0, stock-db-0]
  db-1: [orders-db-1, users-db-1, stock-db-1]
  db-2: [orders-db-2, users-db-2, stock-db-2]
  db-headless: [orders-db-headless, users-db-headless, stock-db-headless]
