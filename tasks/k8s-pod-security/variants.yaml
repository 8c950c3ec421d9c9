version: 1
words:
- shop: [webshop, bookshop, petshop]
- migrate: [migrate-db, update-schema, prepare-db]
- docs: [manuals, guides, help-pages]
