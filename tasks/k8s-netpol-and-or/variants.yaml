version: 1
words:
- ledger: [main-ledger, sales-ledger, tax-ledger]
  ledger-clients: [main-ledger-clients, sales-ledger-clients, tax-ledger-clients]
- billing: [invoicing, card-billing, web-billing]
  billing-sandbox: [invoicing-sandbox, card-billing-sandbox, web-billing-sandbox]
- reports: [exports, digests, alerts]
