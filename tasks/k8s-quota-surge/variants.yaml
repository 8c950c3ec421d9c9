version: 1
words:
- checkout: [basket, web-checkout, fast-checkout]
- mailer: [notifier, sender, reminder]
- team: [shop-team, web-team, sales-team]
