version: 1
words:
- search: [finder, sitesearch, textsearch]
  search-v1: [finder-v1, sitesearch-v1, textsearch-v1]
  search-v2: [finder-v2, sitesearch-v2, textsearch-v2]
  search-v3: [finder-v3, sitesearch-v3, textsearch-v3]
  search-next: [finder-next, sitesearch-next, textsearch-next]
  search-timeout: [finder-timeout, sitesearch-timeout, textsearch-timeout]
  search-7c41d9: [finder-7c41d9, sitesearch-7c41d9, textsearch-7c41d9]
- TIMEOUT_MS: [QUERY_TIMEOUT_MS, DEADLINE_MS, MAX_WAIT_MS]
- "800": ["600", "900", "1500"]
- "25": ["15", "24", "32"]
- preview: [review, demo, beta]
