version: 1
words:
- {thumbnails: [receipts, postcards, subtitles], resized: [printed, rendered, converted]}
- {"6": ["7", "8", "9"]}
- {"4": ["2", "5", "11"]}
