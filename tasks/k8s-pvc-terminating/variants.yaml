version: 1
words:
- pages: [articles, notes, drafts]
- wiki: [teamwiki, staffwiki, devwiki]
