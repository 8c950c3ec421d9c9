version: 1
words:
- tickets: [seats, passes, boxoffice]
  tickets-blue: [seats-blue, passes-blue, boxoffice-blue]
  tickets-green: [seats-green, passes-green, boxoffice-green]
- "9090": ["3000", "8000", "9000"]
