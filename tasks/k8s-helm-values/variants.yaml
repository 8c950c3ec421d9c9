version: 1
words:
- web: [webshop, bookshop, petshop]
  web-settings: [webshop-settings, bookshop-settings, petshop-settings]
- EUR: [GBP, CHF, JPY]
