version: 1
steps:
  start-server:
    solution:
    - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["/app/server"],"args":["--currency=EUR","--banner=Summer sale"]}]}}}}'
    right:
    - name: a shell that splits the line
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sh","-c","exec /app/server --currency=EUR --banner=\"Summer sale\""]}]}}}}'
    - name: variables in place of the options
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["/app/server"],"env":[{"name":"BANNER","value":"Summer sale"},{"name":"CURRENCY","value":"EUR"}]}]}}}}'
    wrong:
    - name: the command deleted
      code: server-not-run
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":null}]}}}}'
    - name: sleep in place of the program
      code: server-not-run
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sleep","infinity"]}]}}}}'
    - name: the arguments dropped
      code: wrong-settings
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["/app/server"]}]}}}}'
    - name: split at every space
      code: pod-crashing
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["/app/server","--currency=EUR","--banner=Summer","sale"]}]}}}}'
    - name: the quotes kept, with no shell to take them off
      code: wrong-settings
      probesOrTraffic: true
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["/app/server","--currency=EUR","--banner=\"Summer sale\""]}]}}}}'
    - name: rolled back
      code: limit-changed
      run:
      - kubectl rollout undo deploy catalog
