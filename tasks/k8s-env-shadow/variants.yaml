version: 1
words:
- checkout: [basket, webcheckout, fastcheckout]
  checkout-config: [basket-config, webcheckout-config, fastcheckout-config]
- platform-defaults: [shared-defaults, company-defaults, cluster-defaults]
- DB_HOST: [DATABASE_HOST, PG_HOST, SQL_HOST]
  OWN_DB_HOST: [OWN_DATABASE_HOST, OWN_PG_HOST, OWN_SQL_HOST]
- mailer: [notifier, sender, reminder]
- reports: [exports, digests, alerts]
