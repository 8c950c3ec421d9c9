version: 1
words:
- {storefront: [doorway, entry, lobby]}
- {books: [music, games, maps]}
- {edge: [outer, border, dmz]}
- {finder: [seeker, matcher, ranker], search: [find, lookup, query]}
- {monitor: [watcher, checker, tracker], ping: [alive, healthz, pulse]}
- {"8000": ["8100", "8200", "8300"], "9000": ["9100", "9200", "9300"]}
