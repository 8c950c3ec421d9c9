version: 1
words:
- {billing: [checkout, payouts, rentals]}
- {gateway-login: [bank-login, partner-login, acquirer-login], gateway-tuning: [bank-tuning, partner-tuning, acquirer-tuning]}
- {api-token: [access-key, auth-code, client-secret], API_TOKEN: [ACCESS_KEY, AUTH_CODE, CLIENT_SECRET]}
- {maple4821: [birch7305, cedar9164, aspen2758]}
- {retry: [backoff, resend, network], "14": ["12", "16", "25"]}
