version: 1
words:
- orders: [old-orders, web-orders, paid-orders]
  export-orders: [export-old-orders, export-web-orders, export-paid-orders]
  export-orders-2: [export-old-orders-2, export-web-orders-2, export-paid-orders-2]
- archive: [cold-archive, tape-archive, main-archive]
