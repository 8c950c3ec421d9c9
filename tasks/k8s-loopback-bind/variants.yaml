version: 1
words:
- rates: [quotes, exchange, forex]
  rates-settings: [quotes-settings, exchange-settings, forex-settings]
