version: 1
steps:
  ride-it-out:
    solution:
    - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":{"path":"/healthz"}}}]}}}}'
    right:
    - name: the front page, and other periods
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":{"path":"/","port":"http"},"periodSeconds":3,"failureThreshold":2},"readinessProbe":{"periodSeconds":3}}]}}}}'
    - name: a script that asks the server
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":null,"exec":{"command":["wget","-T","2","-qO-","http://127.0.0.1:8080/healthz"]}}}]}}}}'
    wrong:
    - name: both probes removed
      code: no-liveness-probe
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":null,"readinessProbe":null}]}}}}'
    - name: both probes on the page that always answers
      code: readiness-ignores-back-end
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":{"path":"/healthz"}},"readinessProbe":{"httpGet":{"path":"/healthz"}}}]}}}}'
    - name: a readiness command that always succeeds
      code: ready-in-outage
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":{"path":"/healthz"}},"readinessProbe":{"httpGet":null,"exec":{"command":["true"]}}}]}}}}'
    - name: more replicas of the back end
      code: killed-with-back-end
      run:
      - kubectl scale deploy stock --replicas 2
    - name: a threshold that outlasts a short outage
      code: killed-with-back-end
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"failureThreshold":60}}]}}}}'
    - name: the shop cut off from its back end
      code: back-end-changed
      run:
      - kubectl set env deploy shop BACKEND_URL-
    - name: a liveness script that asks the back end too
      code: restarted-in-outage
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":null,"exec":{"command":["sh","-c","wget -qO- http://127.0.0.1:8080/healthz && wget -qO- http://stock/ready"]}}}]}}}}'
