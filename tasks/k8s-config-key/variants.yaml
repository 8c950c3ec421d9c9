version: 1
words:
- signup: [websignup, clubsignup, trialsignup]
- RELAY_HOST: [MTA_HOST, GATEWAY_HOST, OUTBOUND_HOST]
  RELAY_PORT: [MTA_PORT, GATEWAY_PORT, OUTBOUND_PORT]
- newsletter: [campaigns, announcer, reminders]
