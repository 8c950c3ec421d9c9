version: 1
words:
- bookings: [reservations, tickets, appointments]
- proxy: [db-proxy, sql-proxy, auth-proxy]
- migrate: [migrate-db, update-schema, prepare-db]
- "9000": ["3306", "5432", "6432"]
