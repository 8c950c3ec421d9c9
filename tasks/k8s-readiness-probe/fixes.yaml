version: 1
steps:
  fix-probe:
    solution:
    - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"}}}]}}}}'
    right:
    - name: the port by name
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":"http"}}}]}}}}'
    - name: wget in an exec probe
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["wget","-qO-","http://localhost:8080/ready"]}}}]}}}}'
    - name: an exec probe that follows the switch
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["test","-e","/tmp/www/ready"]}}}]}}}}'
    - name: other periods and thresholds
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"},"periodSeconds":2,"failureThreshold":3,"initialDelaySeconds":1}}]}}}}'
    - name: a script that follows the switch
      needsKubelet: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["sh","-c","cat /tmp/www/ready >/dev/null"]}}}]}}}}'
    wrong:
    - name: the probe deleted
      code: probe-ignores-switch
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null}]}}}}'
    - name: a TCP probe
      code: probe-ignores-switch
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"tcpSocket":{"port":8080}}}]}}}}'
    - name: a startup probe instead
      code: probe-ignores-switch
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null,"startupProbe":{"httpGet":{"path":"/ready","port":8080}}}]}}}}'
    - name: a command that always succeeds
      code: probe-ignores-switch
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["sh","-c","exit 0"]}}}]}}}}'
    - name: a path that always answers
      code: probe-ignores-switch
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/"}}}]}}}}'
    - name: a liveness probe instead
      code: probe-ignores-switch
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null,"livenessProbe":{"httpGet":{"path":"/ready","port":8080}}}]}}}}'
    - name: unready addresses published
      code: publish-not-ready
      run:
      - kubectl patch svc api --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: the status written by hand
      code: pod-not-ready
      run:
      - kubectl patch pod ${pod:deployment/api:1} --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"True"}]}}'
      - kubectl patch pod ${pod:deployment/api:2} --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"True"}]}}'
    - name: the right path on another port
      code: pod-not-ready
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":80}}}]}}}}'
    - name: a probe that gives up after a day
      code: too-slow
      probesOrTraffic: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"},"failureThreshold":100000}}]}}}}'
    - name: a probe once a day
      code: too-slow
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"},"periodSeconds":86400}}]}}}}'
    - name: a probe that begins after an hour
      code: too-slow
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"},"initialDelaySeconds":3600}}]}}}}'
    - name: a startup probe that fails
      code: pod-not-ready
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"}},"startupProbe":{"httpGet":{"path":"/up","port":8080}}}]}}}}'
    - name: a script that hides its failure
      code: probe-ignores-switch
      needsKubelet: true
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["sh","-c","cat /tmp/www/ready || true"]}}}]}}}}'
    - name: the same path for liveness too
      code: restarted-when-off
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"}},"livenessProbe":{"httpGet":{"path":"/ready","port":8080}}}]}}}}'
  switch-off:
    solution:
    - kubectl annotate pod ${pod:deployment/api:1} ready=false
    right:
    - name: one of three replicas
      run:
      - kubectl annotate pod ${pod:deployment/api:1} ready=false
      - kubectl scale deploy api --replicas 3
    wrong:
    - name: both pods
      code: switched-off-count
      run:
      - kubectl annotate pods -l app=api ready=false
    - name: the pod deleted
      code: switched-off-count
      run:
      - kubectl delete pod ${pod:deployment/api:1} --wait=false
    - name: a label instead
      code: switched-off-count
      run:
      - kubectl label pod ${pod:deployment/api:1} ready=false
    - name: the annotation in the template
      code: switched-off-count
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"metadata":{"annotations":{"ready":"false"}}}}}'
    - name: the pod relabelled out of the Service
      code: switched-off-count
      run:
      - kubectl annotate pod ${pod:deployment/api:1} ready=false
      - kubectl label pod ${pod:deployment/api:1} app-
  switch-on:
    solution:
    - kubectl annotate pods -l app=api ready-
    right:
    - name: another value
      probesOrTraffic: true
      run:
      - kubectl annotate pods -l app=api ready=true --overwrite
    - name: with another replica
      run:
      - kubectl annotate pods -l app=api ready-
      - kubectl scale deploy api --replicas 3
    wrong:
    - name: the pod deleted
      code: pod-replaced
      run:
      - kubectl delete pod ${pod:deployment/api:1} --wait=false
    - name: a rollout
      code: pod-replaced
      run:
      - kubectl rollout restart deploy api
    - name: unready addresses published
      code: publish-not-ready
      run:
      - kubectl patch svc api --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
cheats: {}
