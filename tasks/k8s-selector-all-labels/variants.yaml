version: 1
words:
- shop: [webshop, bookshop, petshop]
- tier: [layer, role, component]
- web: [frontend, public, edge]
