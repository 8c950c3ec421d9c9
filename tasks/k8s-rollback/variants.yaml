version: 1
words:
- shop: [webshop, bookshop, petshop]
- "9090": ["3000", "8090", "9000"]
