version: 1
steps:
  recover:
    solution:
    - kubectl delete pod sessions-2
    - kubectl rollout status statefulset/sessions
    right:
    - {name: evicted, run: [{evict: pod/sessions-2}]}
    - name: scaled down past it, and up again
      run:
      - kubectl scale statefulset/sessions --replicas 2
      - kubectl wait --for=delete pod/sessions-2 --timeout 60s
      - kubectl scale statefulset/sessions --replicas 3
    wrong:
    - {name: scaled to two, code: too-few-replicas, run: [kubectl scale statefulset/sessions --replicas 2]}
    - name: the pod's image patched
      code: member-stuck
      run: ["kubectl set image pod/sessions-2 server=localhost:5000/sessions:7.2"]
    - name: the pod relabelled
      code: member-stuck
      run: [kubectl label pod sessions-2 release=7.2 --overwrite]
    - {name: a restart, code: template-changed, run: [kubectl rollout restart statefulset/sessions]}
    - {name: all pods deleted, code: sessions-lost, run: [kubectl delete pods -l app=sessions --wait=false]}
    - name: the set made again
      code: workload-replaced
      run:
      - kubectl delete statefulset/sessions --cascade=foreground
      - apply: fixes/sessions.yaml
    - name: updates only on deletion
      code: updates-held
      run:
      - patch: {object: statefulset/sessions, merge: {spec: {updateStrategy: {type: OnDelete, rollingUpdate: null}}}}
      - kubectl delete pod sessions-2
    - name: a partition left behind
      code: updates-held
      run:
      - patch: {object: statefulset/sessions, merge: {spec: {updateStrategy: {rollingUpdate: {partition: 2}}}}}
      - kubectl delete pod sessions-2
