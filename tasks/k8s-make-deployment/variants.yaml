version: 1
words:
- {notes: [drafts, memos, quotes]}
- {backend: [internal, core, middle]}
- {"4": ["5", "6", "7"]}
- {"8000": ["8100", "8200", "8300"]}
