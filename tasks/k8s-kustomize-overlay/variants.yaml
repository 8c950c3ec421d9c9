version: 1
words:
- web: [webshop, bookshop, petshop]
  web-settings: [webshop-settings, bookshop-settings, petshop-settings]
- storefront: [frontend, showroom, website]
- 128Mi: [96Mi, 160Mi, 192Mi]
  "134217728": ["100663296", "167772160", "201326592"]
