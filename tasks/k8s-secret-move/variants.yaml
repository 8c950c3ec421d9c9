version: 1
words:
- invoices: [receipts, statements, refunds]
  invoices-runbook: [receipts-runbook, statements-runbook, refunds-runbook]
  invoices-db: [receipts-db, statements-db, refunds-db]
  INVOICES: [RECEIPTS, STATEMENTS, REFUNDS]
- db-passwords: [sql-passwords, db-logins, db-accounts]
- payroll: [staff-payroll, main-payroll, team-payroll]
