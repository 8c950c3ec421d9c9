version: 1
words:
- sessions: [websessions, usersessions, logins]
  sessions-0: [websessions-0, usersessions-0, logins-0]
  sessions-1: [websessions-1, usersessions-1, logins-1]
  sessions-2: [websessions-2, usersessions-2, logins-2]
- "7000": ["6000", "7100", "9000"]
