version: 1
words:
- orders: [weborders, shoporders, preorders]
- scratch: [sandbox, tempdata, workspace]
