version: 1
words:
- backup: [db-backup, nightly-backup, full-backup]
- proxy: [db-proxy, sql-proxy, auth-proxy]
- "5432": ["3306", "6432", "1433"]
