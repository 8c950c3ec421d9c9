version: 1
steps:
  stop-cleanly:
    solution:
    - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sh","-c","export WORKER_ID=$(hostname); exec /app/server"]}]}}}}'
    right:
    - name: no shell, and the id from the downward API
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["/app/server"],"env":[{"name":"WORKER_ID","valueFrom":{"fieldRef":{"fieldPath":"metadata.name"}}}]}]}}}}'
    - name: a shell that passes the signal on and waits
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sh","-c","export WORKER_ID=$(hostname); /app/server & child=$!; trap \"kill $child\" TERM; wait $child; wait $child"]}]}}}}'
    - name: a hook that signals the program
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","lifecycle":{"preStop":{"exec":{"command":["killall","server"]}}}}]}}}}'
    wrong:
    - name: a grace period of one second
      code: grace-too-short
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"terminationGracePeriodSeconds":1}}}}'
    - name: only a longer grace period
      code: never-told
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"terminationGracePeriodSeconds":60}}}}'
    - name: only a sleep before the stop
      code: work-lost
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","lifecycle":{"preStop":{"exec":{"command":["sleep","3"]}}}}]}}}}'
    - name: a shell that exits 0 at the signal
      code: work-lost
      probesOrTraffic: true
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sh","-c","export WORKER_ID=$(hostname); trap \"exit 0\" TERM; /app/server & wait"]}]}}}}'
    - name: the message written by the shell
      code: saving-bypassed
      run:
      - kubectl patch deploy mailer -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","command":["sh","-c","export WORKER_ID=$(hostname); trap \"printf saved | tee /dev/term*; exit 0\" TERM; /app/server & wait"]}]}}}}'
    - name: the release before
      code: id-lost
      run:
      - kubectl rollout undo deploy mailer
