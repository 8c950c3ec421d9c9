version: 1
words:
- thumbnails: [previews, avatars, posters]
- gallery: [library, portfolio, showcase]
- 32Mi: [72Mi, 80Mi, 96Mi]
  64Mi: [88Mi, 100Mi, 112Mi]
  64M: [90M, 100M, 110M]
