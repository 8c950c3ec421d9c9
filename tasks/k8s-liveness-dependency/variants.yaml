version: 1
words:
- shop: [webshop, bookshop, petshop]
- stock: [depot, warehouse, inventory]
