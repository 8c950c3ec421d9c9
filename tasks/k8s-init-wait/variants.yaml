version: 1
words:
- shop: [webshop, bookshop, petshop]
- stock: [depot, warehouse, supply]
  stock-api: [depot-api, warehouse-api, supply-api]
- inventory: [catalog, goods, articles]
