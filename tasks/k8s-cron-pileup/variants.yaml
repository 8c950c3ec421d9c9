version: 1
words:
- thumbnails: [previews, avatars, posters]
  thumbnails-29450000: [previews-29450000, avatars-29450000, posters-29450000]
  thumbnails-29450005: [previews-29450005, avatars-29450005, posters-29450005]
  thumbnails-29450010: [previews-29450010, avatars-29450010, posters-29450010]
  thumbnails-29450015: [previews-29450015, avatars-29450015, posters-29450015]
  thumbnails-29450020: [previews-29450020, avatars-29450020, posters-29450020]
