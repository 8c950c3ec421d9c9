version: 1
words:
- shop: [webshop, bookshop, petshop]
- web: [shop-web, public-web, main-web]
- worker: [mail-worker, queue-worker, image-worker]
