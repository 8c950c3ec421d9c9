version: 1
words:
- importer: [loader, ingester, migrator]
  importer-0: [loader-0, ingester-0, migrator-0]
- work: [scratch, spool, staging]
