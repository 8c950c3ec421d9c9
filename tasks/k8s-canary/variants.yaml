version: 1
words:
- search: [finder, site-search, text-search]
  search-canary: [finder-canary, site-search-canary, text-search-canary]
- api: [query, frontend, reader]
- indexer: [reindexer, feed-indexer, bulk-indexer]
