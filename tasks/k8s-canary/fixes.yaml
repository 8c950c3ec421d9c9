version: 1
steps:
  one-in-five:
    solution:
    - kubectl scale deployment/search-canary --replicas 1
    - kubectl scale deployment/search --replicas 4
    - kubectl set selector service search app=search,role=api
    right:
    - name: the Service made again, on the role alone
      run:
      - kubectl scale deployment/search-canary --replicas 1
      - kubectl scale deployment/search --replicas 4
      - kubectl delete service search
      - kubectl expose deployment/search --port 8080 --selector role=api
    - name: a new label that both share
      run:
      - kubectl patch deploy search-canary -p '{"spec":{"replicas":1,"template":{"metadata":{"labels":{"serves":"queries"}}}}}'
      - kubectl patch deploy search -p '{"spec":{"replicas":4,"template":{"metadata":{"labels":{"serves":"queries"}}}}}'
      - kubectl set selector service search serves=queries
    wrong:
    - name: the right counts, and the same selector
      code: selector-value-mismatch
      run:
      - kubectl scale deployment/search-canary --replicas 1
      - kubectl scale deployment/search --replicas 4
    - name: the right pods, and each client kept to one of them
      code: uneven-choice
      run:
      - kubectl scale deployment/search-canary --replicas 1
      - kubectl scale deployment/search --replicas 4
      - kubectl patch service search -p '{"spec":{"selector":{"version":null,"role":"api"},"sessionAffinity":"ClientIP"}}'
    - name: only the version dropped from the selector
      code: selector-too-broad
      run:
      - kubectl scale deployment/search-canary --replicas 1
      - kubectl scale deployment/search --replicas 4
      - kubectl set selector service search app=search
    - {name: only the selector, code: wrong-share, run: ["kubectl set selector service search app=search,role=api"]}
    - name: one canary to five
      code: wrong-share
      run:
      - kubectl scale deployment/search-canary --replicas 1
      - kubectl scale deployment/search --replicas 5
      - kubectl set selector service search app=search,role=api
    - name: two in ten
      code: over-budget
      run:
      - kubectl scale deployment/search --replicas 8
      - kubectl set selector service search app=search,role=api
    - {name: the stable Deployment updated, code: stable-changed, run: [kubectl set env deployment/search RANKING=learned]}
    - name: the canary labelled as the old version
      code: canary-changed
      run:
      - kubectl patch deploy search-canary -p '{"spec":{"replicas":1,"template":{"metadata":{"labels":{"version":"4.1"}}}}}'
      - kubectl scale deployment/search --replicas 4
    - name: the live canary pods relabelled
      code: selector-not-in-template
      run: [kubectl label pods -l track=canary version=4.1 --overwrite]
