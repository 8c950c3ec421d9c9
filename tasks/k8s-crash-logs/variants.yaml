version: 1
words:
- invoices: [receipts, statements, payslips]
- LOG_LEVEL: [LOGGER_LEVEL, LOGGING_LEVEL, MIN_LOG_LEVEL]
