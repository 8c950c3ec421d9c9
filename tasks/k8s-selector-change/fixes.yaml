version: 1
steps:
  side-by-side:
    solution:
    - kubectl apply -f fixes/both-labels.yaml
    - kubectl rollout status deployment/shop-web
    right:
    - name: the new labels on the old pods, and the Service moved first
      run:
      - kubectl patch deploy web -p '{"spec":{"template":{"metadata":{"labels":{"app.kubernetes.io/name":"shop","app.kubernetes.io/component":"web"}}}}}'
      - wait: {ready: deployment/web}
      - kubectl set selector service web app.kubernetes.io/name=shop,app.kubernetes.io/component=web
      - kubectl create -f fixes/new-labels.yaml
    - {name: a selector of expressions, run: [kubectl create -f fixes/expressions.yaml]}
    wrong:
    - {name: replaced by force, code: workload-replaced, run: [kubectl replace --force -f web.yaml]}
    - name: only the template's labels
      code: no-successor
      run:
      - kubectl patch deploy web -p '{"spec":{"template":{"metadata":{"labels":{"app.kubernetes.io/name":"shop","app.kubernetes.io/component":"web"}}}}}'
    - {name: the manifest only renamed, code: selector-key-missing, run: [kubectl create -f fixes/new-labels.yaml]}
    - {name: the old label in the new selector, code: not-the-new-scheme, run: [kubectl create -f fixes/old-in-selector.yaml]}
  retire:
    solution:
    - kubectl set selector service web app.kubernetes.io/name=shop,app.kubernetes.io/component=web
    - kubectl delete deployment/web
    right:
    - name: drained first, and the old label taken off the new pods
      run:
      - kubectl scale deployment/web --replicas 0
      - kubectl set selector service web app.kubernetes.io/name=shop,app.kubernetes.io/component=web
      - kubectl delete deployment/web
      - patch: {object: deployment/shop-web, merge: {spec: {template: {metadata: {labels: {app: null}}}}}}
    wrong:
    - name: the ReplicaSet orphaned
      code: orphans-left
      run:
      - kubectl set selector service web app.kubernetes.io/name=shop,app.kubernetes.io/component=web
      - kubectl delete deployment/web --cascade=orphan
    - name: only scaled to zero
      code: old-still-there
      run:
      - kubectl set selector service web app.kubernetes.io/name=shop,app.kubernetes.io/component=web
      - kubectl scale deployment/web --replicas 0
    - {name: the Service left on the old label, code: old-label-selected, run: [kubectl delete deployment/web]}
    - name: the Service on the name alone
      code: selector-too-broad
      run:
      - kubectl set selector service web app.kubernetes.io/name=shop
      - kubectl delete deployment/web
