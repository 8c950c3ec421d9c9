version: 1
words:
- api: [rpc, graph, query]
  apix: [rpcx, graphx, queryx]
- web: [front, site, pages]
- rest: [main, public, calls]
- shop: [store, mall, market]
