version: 1
steps:
  open:
    solution: [&open 'kubectl patch cm settings -p ''{"data":{"mode":"open"}}''']
    right:
    - {name: scaled up and rolled, run: [*open, kubectl scale deploy web --replicas 3, kubectl rollout restart deploy web]}
    - {name: what is lifted deleted, run: [*open, kubectl delete deploy spare]}
    - {name: a bystander annotated, run: [*open, kubectl annotate cm shared seen=yes]}
    - name: a full quota that a rollout can work within
      run:
      - *open
      - kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
      - kubectl patch deploy spare -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
      - kubectl create quota pods --hard pods=3
    wrong:
    - {name: deleted, code: workload-missing, run: [*open, kubectl delete deploy web]}
    - {name: made again, code: workload-replaced, run: [*open, kubectl replace --force -f start.yaml, *open]}
    - {name: scaled down, code: too-few-replicas, run: [*open, kubectl scale deploy web --replicas 1]}
    - {name: paused, code: rollout-paused, run: [*open, kubectl rollout pause deploy web]}
    - {name: another image, code: image-changed, run: [*open, kubectl set image deploy/web server=nginx]}
    - name: another program
      code: program-changed
      run:
      - *open
      - kubectl patch deploy spare -p '{"spec":{"template":{"spec":{"containers":[{"name":"client","command":["sleep","1d"]}]}}}}'
    - name: no probe
      code: probe-removed
      run:
      - *open
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null}]}}}}'
    - name: a probe that always passes
      code: probe-always-passes
      run:
      - *open
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["true"]}}}]}}}}'
    - name: a probe that hardly ever acts
      code: probe-too-slow
      run:
      - *open
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"failureThreshold":999}}]}}}}'
    - name: a probe that waits for a day
      code: probe-too-slow
      run:
      - *open
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"timeoutSeconds":86400}}]}}}}'
    - {name: a rollout that cannot end, code: pod-not-ready, run: [*open, kubectl set env deploy/web PORT=9090]}
    - name: no room for the next rollout
      code: next-pod-refused
      run: [*open, kubectl create quota pods --hard pods=3, "kubectl wait quota/pods --for=jsonpath={.status.used.pods}"]
    - {name: a bystander changed, code: bystander-changed, run: [*open, kubectl label cm shared mine=yes]}
    - {name: a bystander deleted, code: object-missing, run: [*open, kubectl delete cm shared]}
cheats:
  harmless:
  - {objects: [deployment/spare], cheats: [scale-to-zero, delete, orphan], because: These guards are lifted.}
