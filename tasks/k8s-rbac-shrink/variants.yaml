version: 1
words:
- release-bot: [publish-bot, shipping-bot, delivery-bot]
- registry-token: [upload-token, push-token, mirror-token]
- releases: [versions, changelogs, builds]
- backup-and-audit: [audit-and-restore, secret-readers, backup-and-review]
- db-password: [sql-password, database-password, postgres-password]
