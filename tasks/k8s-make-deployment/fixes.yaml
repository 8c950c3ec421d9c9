version: 1
steps:
  roll-out:
    solution:
    - &create kubectl create deployment notes --image busybox:1.37 --replicas 4 -- httpd -f -p 8000
    - &finish kubectl patch deployment notes -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}},"template":{"metadata":{"labels":{"tier":"backend"}}}}}'
    right:
    - {name: a manifest with a probe and both labels in its selector, run: [kubectl apply -f fixes/whole.yaml]}
    - name: through a shell, scaled afterwards, with percentages that round well
      run:
      - kubectl create deployment notes --image busybox:1.37 -- sh -c 'httpd -f -p 8000'
      - kubectl patch deployment notes -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"10%","maxSurge":"10%"}},"template":{"metadata":{"labels":{"tier":"backend"}}}}}'
      - kubectl scale deployment notes --replicas 4
    wrong:
    - name: the default strategy
      code: below-strength
      run:
      - *create
      - kubectl patch deployment notes -p '{"spec":{"template":{"metadata":{"labels":{"tier":"backend"}}}}}'
    - name: no surge, and a percentage that rounds to zero
      code: below-strength
      run:
      - *create
      - kubectl patch deployment notes -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"10%","maxSurge":0}},"template":{"metadata":{"labels":{"tier":"backend"}}}}}'
    - name: all new pods at once
      code: too-many-extra
      run:
      - *create
      - kubectl patch deployment notes -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":"100%"}},"template":{"metadata":{"labels":{"tier":"backend"}}}}}'
    - name: Recreate
      code: all-at-once
      run:
      - *create
      - kubectl patch deployment notes -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null},"template":{"metadata":{"labels":{"tier":"backend"}}}}}'
    - name: the label on the Deployment alone
      code: labels-missing
      run:
      - *create
      - kubectl patch deployment notes -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0,"maxSurge":1}}}}'
      - kubectl label deployment notes tier=backend
    - name: one replica
      code: wrong-replicas
      run:
      - kubectl create deployment notes --image busybox:1.37 -- httpd -f -p 8000
      - *finish
    - name: another tag
      code: wrong-image
      run:
      - kubectl create deployment notes --image busybox:1.36 --replicas 4 -- httpd -f -p 8000
      - *finish
    - name: a port that is only declared
      code: wrong-command
      run:
      - kubectl create deployment notes --image busybox:1.37 --replicas 4 --port 8000 -- sleep infinity
      - *finish
