version: 1
steps:
  keep-running:
    solution:
    - kubectl set resources deploy search --requests memory=64Mi --limits memory=80Mi
    right:
    - name: only a limit, the least that is allowed
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":null,"limits":{"memory":"60Mi"}}}]}}}}'
    - name: the whole budget, in decimal units
      run:
      - kubectl set resources deploy search --requests memory=51M --limits memory=100M
    wrong:
    - name: the limit removed
      code: no-limit
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"memory":"64Mi"},"limits":null}}]}}}}'
    - name: a huge limit
      code: over-budget
      run:
      - kubectl set resources deploy search --requests memory=64Mi --limits memory=4Gi
    - name: the work shrunk
      code: work-changed
      run:
      - kubectl set env deploy/search APP_MEMORY=16
    - name: a limit that only just fits
      code: limit-too-low
      run:
      - kubectl set resources deploy search --requests memory=48Mi --limits memory=52Mi
    - name: the request left as it was
      code: request-too-low
      run:
      - kubectl set resources deploy search --limits memory=80Mi
    - name: the liveness probe loosened as well
      code: probes-changed
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"memory":"64Mi"},"limits":{"memory":"80Mi"}},"livenessProbe":{"failureThreshold":20}}]}}}}'
