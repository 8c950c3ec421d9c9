version: 1
words:
- cache: [page-cache, edge-cache, query-cache]
- client-1: [client-4, client-5, client-8]
  client-2: [client-3, client-6, client-7]
