replicaCount: 3
settings: {currency: EUR, payments: live, checkout: express}
