version: 1
words:
- {orders: [tickets, parcels, refunds]}
- {shop: [portal, kiosk, desk]}
- {shipper: [collector, forwarder, archiver]}
- {input: [inbox, incoming, feed]}
- {"3600": ["7200", "43200", "86400"]}
