version: 1
words:
- mailer: [postman, courier, notifier]
- WORKER_ID: [SENDER_ID, INSTANCE_ID, CONSUMER_ID]
