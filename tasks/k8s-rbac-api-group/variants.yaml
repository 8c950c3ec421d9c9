version: 1
words:
- shop: [webshop, bookshop, petshop]
- payments: [refunds, invoices, payouts]
- deployer: [releaser, shipper, promoter]
