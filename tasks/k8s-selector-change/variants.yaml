version: 1
words:
- web: [webapp, website, webfront]
  shop: [bookshop, petshop, toyshop]
  shop-web: [bookshop-webapp, petshop-website, toyshop-webfront]
- billing: [pricing, invoicing, shipping]
