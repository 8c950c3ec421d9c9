version: 1
words:
- catalog: [shopcatalog, bookcatalog, webcatalog]
  catalog-api: [shopcatalog-api, bookcatalog-api, webcatalog-api]
- "70": ["50", "60", "80"]
- "5": ["6", "7", "8"]
