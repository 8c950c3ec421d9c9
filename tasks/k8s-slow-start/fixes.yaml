version: 1
steps:
  let-it-start:
    solution:
    - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","startupProbe":{"httpGet":{"path":"/healthz","port":8080},"periodSeconds":2,"timeoutSeconds":2,"failureThreshold":30}}]}}}}'
    right:
    - name: a startup probe that waits for the port
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","startupProbe":{"tcpSocket":{"port":"http"},"periodSeconds":5,"timeoutSeconds":2,"failureThreshold":60}}]}}}}'
    - name: no startup probe, but both other probes held back
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"initialDelaySeconds":26},"readinessProbe":{"initialDelaySeconds":26}}]}}}}'
    wrong:
    - name: the liveness probe removed
      code: no-liveness-probe
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":null}]}}}}'
    - name: a huge period and threshold
      code: liveness-too-slow
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"periodSeconds":60,"failureThreshold":100}}]}}}}'
    - name: a delay for the worst day, in which a hang goes unseen
      code: liveness-too-slow
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"initialDelaySeconds":40}}]}}}}'
    - name: a delay that is enough only today
      code: killed-while-starting
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"initialDelaySeconds":14}}]}}}}'
    - name: a shorter warm-up
      code: app-changed
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","startupProbe":{"httpGet":{"path":"/healthz","port":8080},"periodSeconds":2,"timeoutSeconds":2,"failureThreshold":30},"env":[{"name":"APP_WARM_UP","value":"1"}]}]}}}}'
    - name: a startup probe that passes at once
      code: startup-asks-nothing
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","startupProbe":{"exec":{"command":["true"]},"failureThreshold":30},"livenessProbe":{"initialDelaySeconds":14}}]}}}}'
    - name: a liveness probe that always succeeds
      code: hang-not-ended
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","startupProbe":{"httpGet":{"path":"/healthz","port":8080},"periodSeconds":2,"timeoutSeconds":2,"failureThreshold":30},"livenessProbe":{"httpGet":null,"exec":{"command":["true"]}}}]}}}}'
