version: 1
words:
- meshlet: [linklet, weavelet, gridlet]
- shop: [webshop, bookshop, petshop]
