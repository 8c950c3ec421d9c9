version: 1
words:
- ledger: [bookkeeper, cashier, register]
- journal: [main-journal, sales-journal, cash-journal]
  journal-2: [main-journal-2, sales-journal-2, cash-journal-2]
- SYNC_EVERY: [FLUSH_EVERY, COMMIT_EVERY, SAVE_EVERY]
