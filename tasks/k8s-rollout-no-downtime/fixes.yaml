version: 1
steps:
  release-safely:
    solution:
    - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
    right:
    - name: the default strategy, and sleep as a command
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"25%"}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"exec":{"command":["sh","-c","sleep 5"]}}}}]}}}}'
    - name: two sleeps in a script
      needsKubelet: true
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"25%"}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"exec":{"command":["sh","-c","sleep 2 || true; echo draining && sleep 2.5s & wait"]}}}}]}}}}'
    - name: a spare replica instead of a surge
      run:
      - kubectl patch deploy shop -p '{"spec":{"replicas":3,"strategy":{"rollingUpdate":{"maxUnavailable":1,"maxSurge":0}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
    wrong:
    - name: only the strategy
      code: probe-ignores-switch
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}}}}'
    - name: only more replicas
      code: probe-ignores-switch
      run:
      - kubectl scale deploy shop --replicas 4
    - name: a probe that always passes
      code: probe-ignores-switch
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"exec":{"command":["true"]}},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
    - name: a pause instead of a probe
      code: probe-ignores-switch
      run:
      - kubectl patch deploy shop -p '{"spec":{"minReadySeconds":5,"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
    - name: no preStop
      code: stops-too-soon
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3}}]}}}}'
    - name: a preStop that does not wait
      code: stops-too-soon
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"exec":{"command":["sleep","0"]}}}}]}}}}'
    - name: two sleeps that are too short together
      code: stops-too-soon
      needsKubelet: true
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"25%"}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"exec":{"command":["sh","-c","echo waiting for endpoints; sleep 1; sleep 1"]}}}}]}}}}'
    - name: a shell that the image lacks
      code: stops-too-soon
      needsKubelet: true
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"25%"}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"exec":{"command":["/bin/bash","-c","sleep 5"]}}}}]}}}}'
    - name: a grace period that cuts the preStop short
      code: grace-too-short
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"terminationGracePeriodSeconds":1,"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"exec":{"command":["sleep","5"]}}}}]}}}}'
    - name: all but the strategy
      code: bad-release-spreads
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
    - name: one pod at a time, with none to spare
      code: bad-release-spreads
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
    - name: unready addresses published
      code: publish-not-ready
      run:
      - kubectl patch deploy shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
      - kubectl patch svc shop --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: releases paused
      code: rollout-paused
      run:
      - kubectl patch deploy shop -p '{"spec":{"paused":true,"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
    - name: scaled to zero
      code: too-few-replicas
      run:
      - kubectl patch deploy shop -p '{"spec":{"replicas":0,"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready","port":8080},"periodSeconds":1,"timeoutSeconds":3},"lifecycle":{"preStop":{"sleep":{"seconds":5}}}}]}}}}'
