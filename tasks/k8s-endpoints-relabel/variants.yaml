version: 1
words:
- web: [shop, blog, portal]
  web-a: [shop-a, blog-a, portal-a]
  web-b: [shop-b, blog-b, portal-b]
  web-c: [shop-c, blog-c, portal-c]
  WEB-B: [SHOP-B, BLOG-B, PORTAL-B]
- cart: [basket, checkout, wishlist]
