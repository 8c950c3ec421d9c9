version: 1
words:
- {stock-sync: [price-import, feed-refresh, index-update], synced: [imported, refreshed, updated]}
- {"35": ["20", "45", "50"]}
- {"28800": ["25200", "32400", "36000"]}
