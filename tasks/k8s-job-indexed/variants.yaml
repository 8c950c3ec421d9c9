version: 1
words:
- reindex: [rebuild-index, refresh-index, build-index]
  reindex-0: [rebuild-index-0, refresh-index-0, build-index-0]
  reindex-1: [rebuild-index-1, refresh-index-1, build-index-1]
  reindex-2: [rebuild-index-2, refresh-index-2, build-index-2]
  reindex-3: [rebuild-index-3, refresh-index-3, build-index-3]
  reindex-4: [rebuild-index-4, refresh-index-4, build-index-4]
  reindex-5: [rebuild-index-5, refresh-index-5, build-index-5]
