version: 1
steps:
  relabel:
    solution: [kubectl label pod web-b app=web --overwrite]
    wrong:
    - {name: the other label, code: selector-value-mismatch, run: [kubectl set selector svc web app=other]}
    - {name: the stray deleted, code: workload-missing, run: [kubectl delete pod web-b]}
  headless:
    solution: [kubectl delete svc db, kubectl create svc clusterip db --clusterip=None]
    right:
    - name: during a rollout
      run: [kubectl rollout restart statefulset db, kubectl delete svc db, kubectl create svc clusterip db --clusterip=None]
    wrong:
    - {name: a cluster IP again, code: not-headless, run: [kubectl delete svc db, kubectl create svc clusterip db --tcp 8080]}
    - name: the first step undone
      code: selector-key-missing
      run: [kubectl delete svc db, kubectl create svc clusterip db --clusterip=None, kubectl label pod web-a app-]
