version: 1
steps:
  mend-liveness:
    solution:
    - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080}}}]}}}}'
    right:
    - name: the port by name, and other periods
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":"http"},"periodSeconds":3,"failureThreshold":2}}]}}}}'
    - name: a script that asks the server
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":null,"exec":{"command":["sh","-c","wget -T 1 -qO- http://127.0.0.1:8080/ >/dev/null"]}}}]}}}}'
    wrong:
    - name: the probe removed
      code: no-liveness-probe
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":null}]}}}}'
    - name: an hour's delay
      code: liveness-too-slow
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080},"initialDelaySeconds":3600}}]}}}}'
    - name: a threshold that is never reached
      code: liveness-too-slow
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080},"failureThreshold":1000}}]}}}}'
    - name: a startup probe that holds the other back
      code: liveness-too-slow
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080}},"startupProbe":{"httpGet":{"port":8080},"periodSeconds":2,"failureThreshold":1000}}]}}}}'
    - name: a TCP probe
      code: liveness-only-connects
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":null,"tcpSocket":{"port":8080}}}]}}}}'
    - name: the page of the readiness probe
      code: restarted-when-off
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080,"path":"/ready"}}}]}}}}'
    - name: a page that is not there
      code: pod-crashing
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080,"path":"/healthz"}}}]}}}}'
    - name: the readiness probe removed
      code: probe-ignores-switch
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080}},"readinessProbe":null}]}}}}'
    - name: a command that always succeeds
      code: hang-not-ended
      needsKubelet: true
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":null,"exec":{"command":["true"]}}}]}}}}'
    - name: a script that takes the switch for a hang
      code: sound-server-restarted
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":null,"exec":{"command":["sh","-c","cat /tmp/www/ready >/dev/null"]}}}]}}}}'
    - name: more memory as well
      code: limit-changed
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080}},"resources":{"limits":{"memory":"256Mi"}}}]}}}}'
    - name: scaled to zero
      code: too-few-replicas
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","livenessProbe":{"httpGet":{"port":8080}}}]}}}}'
      - kubectl scale deploy orders --replicas 0
