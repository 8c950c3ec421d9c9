version: 1
steps:
  serve:
    solution: [kubectl scale deploy web --replicas 1]
