version: 1
steps:
  do-all:
    solution:
    - apply: web.yaml
    - wait: {ready: deployment/web}
    - patch:
        object: deployment/web
        strategic: {spec: {template: {spec: {containers: [{name: server, env: [{name: MORE, value: "1"}]}]}}}}
    - roll: deployment/web
    - patch: {object: cm/notes, merge: {data: {said: "it's $HOME\n"}}}
    - patch: {object: cm/notes, json: [{op: remove, path: /data/gone}]}
    - patch: {object: "pc/urgent-${namespace}", merge: {description: now}}
    - delete: configmap/scaffold
    - kubectl get configmap notes
    - labelNodes: {labels: {example.com/pool: new}}
    - taintNodes: {taints: {example.com/busy: null}}
    - evict: pod/spare
    - evict: deployment/solo
    - wait:
        holds:
          observe: {solo: {podsOf: deployment/solo}}
          rules: [{that: "size(solo) == 1 && solo[0].metadata.name != '${pod:deployment/solo:1}'"}]
    - wait: settled
    wrong:
    - {name: a budget holds the pod, code: not-done, rejected: true, run: [{evict: pod/held}]}
    - name: no fix may do more than it is granted
      code: not-done
      rejected: true
      run: [{delete: "pc/urgent-${namespace}"}]
