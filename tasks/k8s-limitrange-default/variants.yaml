version: 1
words:
- catalog: [book-catalog, shop-catalog, media-catalog]
- load-index: [warm-index, build-index, fetch-index]
- 96Mi: [80Mi, 88Mi, 104Mi]
- 128Mi: [200Mi, 208Mi, 224Mi]
  192Mi: [216Mi, 232Mi, 240Mi]
- reviews: [ratings, comments, wishlists]
