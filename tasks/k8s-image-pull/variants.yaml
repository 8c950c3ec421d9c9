version: 1
words:
- catalog: [storefront, showcase, products]
- migrate: [migrate-db, update-schema, prepare-db]
- check-config: [verify-config, lint-config, test-config]
