replicaCount: 1
settings:
  currency: USD
  payments: test
  checkout: classic
