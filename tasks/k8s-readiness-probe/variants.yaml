version: 1
words:
- api: [orders, search, gateway]
- redy: [raedy, readdy, rady]
