version: 1
words:
- search: [lookup, websearch, textsearch]
