version: 1
words:
- catalog: [storefront, showroom, listings]
- Summer: [Midsummer, Seaside, Sunshine]
- EUR: [GBP, CHF, SEK]
  euros: [pounds, francs, kronor]
