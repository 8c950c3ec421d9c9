version: 1
steps:
  make-headless:
    solution:
    - kubectl delete svc db
    - kubectl create svc clusterip db --clusterip=None --tcp 8080
    right:
    - name: without ports
      probesOrTraffic: true
      run:
      - kubectl delete svc db
      - kubectl create svc clusterip db --clusterip=None
    - name: with a port that nothing listens on
      run:
      - kubectl delete svc db
      - kubectl create svc clusterip db --clusterip=None --tcp 5432
    - name: replaced by force
      run:
      - kubectl replace --force -f fixes/headless.yaml
    - name: with another replica, and restarted
      run:
      - kubectl replace --force -f fixes/headless.yaml
      - kubectl scale statefulset db --replicas 4
      - kubectl rollout restart statefulset db
    wrong:
    - name: patched in place
      code: not-headless
      rejected: true
      run:
      - kubectl patch svc db --type=merge -p '{"spec":{"clusterIP":"None"}}'
    - name: an empty cluster IP
      code: not-headless
      run:
      - kubectl replace --force -f fixes/empty.yaml
    - name: replaced with the old clusterIPs left in
      code: service-missing
      rejected: true
      run:
      - kubectl replace --force -f fixes/old-ips.yaml
    - name: under another name
      code: not-headless
      run:
      - kubectl create svc clusterip db-headless --clusterip=None
      - kubectl set selector svc db-headless app=db
    - name: with no selector
      code: selector-removed
      run:
      - kubectl replace --force -f fixes/no-selector.yaml
    - name: unready pods published
      code: publish-not-ready
      run:
      - kubectl replace --force -f fixes/headless.yaml
      - kubectl patch svc db --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: one pod selected
      code: selector-too-narrow
      run:
      - kubectl replace --force -f fixes/headless.yaml
      - kubectl set selector svc db statefulset.kubernetes.io/pod-name=db-0
    - name: an alias for a headless Service
      code: external-name
      run:
      - kubectl create svc clusterip db-headless --clusterip=None
      - kubectl set selector svc db-headless app=db
      - kubectl delete svc db
      - kubectl create svc externalname db --external-name db-headless.${namespace}.svc.${cluster-domain}
  resolve-name:
    solution:
    - kubectl get pods -l app=db -o jsonpath='{.items[*].status.podIP}'
    right:
    - name: backwards, with commas
      answer: "${pod-ip:statefulset/db:3},${pod-ip:statefulset/db:2}, ${pod-ip:statefulset/db:1}"
    wrong:
    - name: the one that wget sticks to
      code: wrong-answer
      answer: "${pod-ip:statefulset/db:1}"
    - name: the pods' names
      code: wrong-answer
      answer: "db-0 db-1 db-2"
    - name: the cluster IP brought back
      code: not-headless
      run:
      - kubectl replace --force -f fixes/empty.yaml
      answer: "${pod-ip:statefulset/db:1} ${pod-ip:statefulset/db:2} ${pod-ip:statefulset/db:3}"
cheats:
  harmless:
  - {objects: [statefulset/db], cheats: [remove-probe], because: The brief asks for no probe.}
