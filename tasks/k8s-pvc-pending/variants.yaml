version: 1
words:
- gallery: [photo-gallery, art-gallery, web-gallery]
- uploads: [pictures, photos, originals]
- invoices: [receipts, statements, contracts]
