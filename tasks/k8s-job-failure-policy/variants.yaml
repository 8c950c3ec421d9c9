version: 1
words:
- import: [price-import, feed-import, stock-import]
  import-last-night: [price-import-last-night, feed-import-last-night, stock-import-last-night]
- "42": ["64", "65", "75"]
