version: 1
words:
- thumbs: [previews, resizer, thumbnailer]
