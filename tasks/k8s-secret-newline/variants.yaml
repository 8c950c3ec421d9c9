version: 1
words:
- orders: [purchases, baskets, shipments]
  orders-login: [purchases-login, baskets-login, shipments-login]
- exports: [reports, extracts, digests]
  exports-login: [reports-login, extracts-login, digests-login]
- db-account: [sql-account, main-account, store-account]
# The password, and its base64 without the padding: as it is, with a newline, and encoded twice. Each has 15 bytes.
- plum-Orbit-7392: [pear-Comet-4816, lime-Ridge-2057, sage-Delta-9631]
  cGx1bS1PcmJpdC03Mzky: [cGVhci1Db21ldC00ODE2, bGltZS1SaWRnZS0yMDU3, c2FnZS1EZWx0YS05NjMx]
  cGx1bS1PcmJpdC03MzkyCg: [cGVhci1Db21ldC00ODE2Cg, bGltZS1SaWRnZS0yMDU3Cg, c2FnZS1EZWx0YS05NjMxCg]
  Y0d4MWJTMVBjbUpwZEMwM016a3k: [Y0dWaGNpMURiMjFsZEMwME9ERTI, YkdsdFpTMVNhV1JuWlMweU1EVTM, YzJGblpTMUVaV3gwWVMwNU5qTXg]
