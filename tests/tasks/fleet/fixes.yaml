version: 1
steps:
  scale:
    solution: [kubectl scale deploy fleet --replicas 256]
