version: 1
words:
- menu: [bistro, canteen, tearoom]
- prices: [rates, charges, tariffs]
- news: [notices, updates, bulletin]
- legal: [conditions, contract, smallprint]
