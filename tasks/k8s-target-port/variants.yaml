version: 1
words:
- web: [shop, blog, portal]
- "80": ["3000", "8000", "9000"]
