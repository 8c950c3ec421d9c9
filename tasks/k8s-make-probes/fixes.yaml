version: 1
steps:
  add-probes:
    solution:
    - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"httpGet":{"path":"/","port":8000},"initialDelaySeconds":15,"periodSeconds":20}}]}}}}'
    right:
    - name: the port by its name, and longer timeouts
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":"http"},"periodSeconds":5,"failureThreshold":2,"timeoutSeconds":3},"livenessProbe":{"httpGet":{"port":"http"},"initialDelaySeconds":15,"periodSeconds":20,"timeoutSeconds":10}}]}}}}'
    - name: one probe at a time, and the page by its file
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"path":"/index.html","port":8000},"initialDelaySeconds":15,"periodSeconds":20,"failureThreshold":3}}]}}}}'
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2}}]}}}}'
    wrong:
    - name: only readiness
      code: no-liveness-probe
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2}}]}}}}'
    - name: both on the page that ignores the switch
      code: probe-ignores-switch
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"httpGet":{"path":"/","port":8000},"initialDelaySeconds":15,"periodSeconds":20}}]}}}}'
    - name: both on the page that follows the switch
      code: restarted-when-off
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"httpGet":{"path":"/ready","port":8000},"initialDelaySeconds":15,"periodSeconds":20}}]}}}}'
    - name: liveness that only connects
      code: not-asking
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"tcpSocket":{"port":8000},"initialDelaySeconds":15,"periodSeconds":20}}]}}}}'
    - name: liveness on the Service's port
      code: no-such-port
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"httpGet":{"path":"/","port":80},"initialDelaySeconds":15,"periodSeconds":20}}]}}}}'
    - name: a page from another program
      code: no-such-page
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"httpGet":{"path":"/healthz","port":8000},"initialDelaySeconds":15,"periodSeconds":20}}]}}}}'
    - name: the default threshold for readiness
      code: readiness-timing
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5},"livenessProbe":{"httpGet":{"path":"/","port":8000},"initialDelaySeconds":15,"periodSeconds":20}}]}}}}'
    - name: no delay for liveness
      code: liveness-timing
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"httpGet":{"path":"/","port":8000},"periodSeconds":20}}]}}}}'
    - name: a startup probe on the page that follows the switch
      code: third-probe
      run:
      - kubectl patch deployment tickets -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8000},"periodSeconds":5,"failureThreshold":2},"livenessProbe":{"httpGet":{"path":"/","port":8000},"initialDelaySeconds":15,"periodSeconds":20},"startupProbe":{"httpGet":{"path":"/ready","port":8000}}}]}}}}'
