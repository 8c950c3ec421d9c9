version: 1
steps:
  scale-again:
    solution:
    - kubectl patch hpa catalog -p '{"spec":{"scaleTargetRef":{"name":"catalog-api"}}}'
    - kubectl set resources deployment/catalog-api --requests cpu=50m
    right:
    - name: a new autoscaler, and a request for each container, of which one is zero
      run:
      - kubectl delete hpa catalog
      - kubectl autoscale deployment/catalog-api --min 2 --max 5 --cpu-percent 70
      - kubectl set resources deployment/catalog-api -c server --requests cpu=100m
      - kubectl set resources deployment/catalog-api -c log-shipper --requests cpu=0
    - name: limits that the requests copy, and the minimum set by hand
      run:
      - kubectl set resources deployment/catalog-api --limits cpu=100m
      - kubectl scale deployment/catalog-api --replicas 2
      - kubectl apply -f fixes/second.yaml
    wrong:
    - {name: scaled by hand, code: no-autoscaler, run: [kubectl scale deployment/catalog-api --replicas 2]}
    - name: only the target
      code: no-cpu-request
      run:
      - kubectl patch hpa catalog -p '{"spec":{"scaleTargetRef":{"name":"catalog-api"}}}'
    - name: a request on one container only
      code: no-cpu-request
      run:
      - kubectl patch hpa catalog -p '{"spec":{"scaleTargetRef":{"name":"catalog-api"}}}'
      - kubectl set resources deployment/catalog-api -c server --requests cpu=50m
    - name: requests of nothing
      code: no-cpu-request
      run:
      - kubectl patch hpa catalog -p '{"spec":{"scaleTargetRef":{"name":"catalog-api"}}}'
      - kubectl set resources deployment/catalog-api --requests cpu=0m
    - name: the minimum as large as the maximum
      code: wrong-range
      run:
      - kubectl patch hpa catalog -p '{"spec":{"minReplicas":5,"scaleTargetRef":{"name":"catalog-api"}}}'
      - kubectl set resources deployment/catalog-api --requests cpu=50m
    - name: an amount in place of a share
      code: wrong-metric
      run:
      - kubectl patch hpa catalog -p '{"spec":{"scaleTargetRef":{"name":"catalog-api"},"metrics":[{"type":"Resource","resource":{"name":"cpu","target":{"type":"AverageValue","averageValue":"70m"}}}]}}'
    - name: the old one mended, and a second beside it
      code: rival-autoscalers
      run:
      - kubectl patch hpa catalog -p '{"spec":{"scaleTargetRef":{"name":"catalog-api"}}}'
      - kubectl apply -f fixes/second.yaml
      - kubectl set resources deployment/catalog-api --requests cpu=50m
    - name: the log shipper removed
      code: program-changed
      run:
      - kubectl patch hpa catalog -p '{"spec":{"scaleTargetRef":{"name":"catalog-api"}}}'
      - patch: {object: deployment/catalog-api, json: [{op: remove, path: /spec/template/spec/containers/1}]}
      - kubectl set resources deployment/catalog-api --requests cpu=50m
