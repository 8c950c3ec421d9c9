version: 1
words:
- cache: [memcache, hotcache, pagecache]
  cache-0: [memcache-0, hotcache-0, pagecache-0]
- 64Mi: [72Mi, 80Mi, 96Mi]
  128Mi: [144Mi, 160Mi, 192Mi]
  "134217728": ["150994944", "167772160", "201326592"]
- 200m: [100m, 150m, 250m]
