version: 1
words:
- site: [homepage, portal, brochure]
- www: [htdocs, public, webroot]
- unpack: [extract, render, publish]
