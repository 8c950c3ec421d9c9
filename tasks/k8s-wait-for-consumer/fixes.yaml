version: 1
steps:
  bind-late:
    solution:
    - &select kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"nodeName":null,"nodeSelector":{"kubernetes.io/hostname":"${worker:2}"}}}}}'
    - kubectl rollout status deployment/recorder
    right:
    - name: an affinity for its host name
      run:
      - kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"nodeName":null,"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"In","values":["${worker:2}"]}]}]}}}}}}}'
    - name: an affinity for the Node's name
      run:
      - kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"nodeName":null,"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["${worker:2}"]}]}]}}}}}}}'
    wrong:
    - name: bound by hand
      code: bound-by-hand
      run:
      - kubectl patch pvc footage -p '{"spec":{"volumeName":"${namespace}-disk-2"}}'
    - name: the placement dropped
      code: wrong-nodes
      run:
      - kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"nodeName":null}}}}'
    - name: a selector beside the name
      code: scheduler-skipped
      run:
      - kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"${worker:2}"}}}}}'
    - name: bound on the other node first
      code: wrong-volume
      run:
      - kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"nodeName":null,"nodeSelector":{"kubernetes.io/hostname":"${worker:1}"}}}}}'
      - kubectl wait --for=jsonpath={.status.phase}=Bound pvc/footage
      - *select
    - name: an emptyDir
      code: not-mounted
      run:
      - kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":null,"emptyDir":{}}]}}}}'
    - {name: the class made again as Immediate, code: storage-changed, run: [kubectl replace --force -f fixes/immediate.yaml]}
    - name: the volume reserved by hand
      code: bound-by-hand
      run:
      - kubectl patch pv ${namespace}-disk-2 -p '{"spec":{"claimRef":{"namespace":"${namespace}","name":"footage"}}}'
      - *select
    - name: a new label on the node
      code: node-changed
      run:
      - kubectl label node ${worker:2} ${namespace}/camera=yes
      - kubectl patch deploy recorder -p '{"spec":{"template":{"spec":{"nodeName":null,"nodeSelector":{"${namespace}/camera":"yes"}}}}}'
