version: 1
words:
- checkout: [basket, webcheckout, fastcheckout]
- PAYMENTS: [CARD_PAYMENTS, PAYMENT_MODE, PAY_GATEWAY]
- "40": ["20", "30", "50"]
