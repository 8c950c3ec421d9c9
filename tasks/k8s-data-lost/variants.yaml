version: 1
words:
- notes: [memos, jotter, notebook]
- db: [store, records, entries]
