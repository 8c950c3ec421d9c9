version: 1
words:
- legacy-db: [orders-db, users-db, stock-db]
  legacy-db-draft: [orders-db-draft, users-db-draft, stock-db-draft]
- "5432": ["5433", "6432", "15432"]
