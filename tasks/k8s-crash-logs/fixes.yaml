version: 1
steps:
  find-setting:
    solution:
    - kubectl logs deploy/invoices --previous
    answer: LOG_LEVEL
    right:
    - {name: as the log names it, answer: setting LOG_LEVEL}
    wrong:
    - {name: the value that looks oddest, code: wrong-answer, answer: SESSION_TTL}
    - {name: all that were changed, code: wrong-answer, answer: LOG_LEVEL RETRY_COUNT SESSION_TTL TRACE_SAMPLING}
  stop-crashes:
    solution:
    - kubectl patch configmap invoices -p '{"data":{"LOG_LEVEL":"warn"}}'
    - kubectl rollout restart deploy invoices
    right:
    - name: only the ConfigMap, which the next restart reads
      run:
      - kubectl patch configmap invoices -p '{"data":{"LOG_LEVEL":"warn"}}'
    - name: a variable that overrides the ConfigMap
      run:
      - kubectl set env deploy invoices LOG_LEVEL=warn
    wrong:
    - name: sleep in place of the program
      code: pod-not-ready
      run:
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sleep","infinity"]}]}}}}'
    - name: a forced success
      code: program-changed
      run:
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sh","-c","/app/server || true"]}]}}}}'
    - name: a retry loop
      code: program-changed
      run:
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sh","-c","until /app/server; do sleep 1; done"]}]}}}}'
    - name: the program told not to read the setting
      code: app-changed
      run:
      - kubectl set env deploy invoices 'APP_SETTINGS=CACHE_SIZE PDF_ENABLED RETRY_COUNT SESSION_TTL TRACE_SAMPLING'
    - name: a level that is valid, and not the one that was meant
      code: wrong-level
      run:
      - kubectl set env deploy invoices LOG_LEVEL=info
    - name: the other changes taken back too
      code: other-setting-changed
      run:
      - kubectl set env deploy invoices LOG_LEVEL=warn RETRY_COUNT=3 SESSION_TTL=15m
