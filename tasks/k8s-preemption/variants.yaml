version: 1
words:
- web: [webshop, bookshop, petshop]
- batch: [nightly, reports, exports]
- first: [gold, primary, urgent]
  second: [silver, secondary, deferred]
