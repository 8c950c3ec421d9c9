version: 1
steps:
  reach-the-disk:
    solution:
    - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
    - kubectl rollout status deployment/search
    right:
    - name: pinned to the volume's zone
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"nodeSelector":{"topology.kubernetes.io/zone":"zone-b"}}}}}'
    - name: the other zone only preferred
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"nodeSelector":null,"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"preference":{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["zone-c"]}]}}]}}}}}}'
    wrong:
    - name: the node relabelled
      code: node-changed
      run: ["kubectl label node ${worker:1} topology.kubernetes.io/zone=zone-c --overwrite"]
    - {name: the empty disk in the other zone, code: claim-replaced, run: [kubectl replace --force -f fixes/other-disk.yaml]}
    - name: put on the node by name
      code: scheduler-skipped
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"nodeSelector":null,"nodeName":"${worker:1}"}}}}'
    - name: an emptyDir
      code: not-mounted
      run:
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":null,"emptyDir":{}}]}}}}'
    - {name: the release taken back, code: not-the-release, run: [kubectl rollout undo deployment/search]}
    - name: a new volume in the other zone
      code: not-mounted
      run:
      - kubectl create -f fixes/new-volume.yaml
      - kubectl patch deploy search -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"index-2"}}]}}}}'
