version: 1
steps:
  audited-ssd:
    solution:
    - &mend kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"In","values":["yes"]}]}]}}}}}}}'
    right:
    - name: a nodeSelector instead
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":null,"nodeSelector":{"example.com/disk":"ssd","example.com/audited":"yes","kubernetes.io/os":"linux"}}}}}'
    - name: one label in a nodeSelector, the other in the affinity
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]}]}]}}},"nodeSelector":{"example.com/audited":"yes"}}}}}'
    wrong:
    - name: one more value that is allowed
      code: wrong-new-node-allowed
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"In","values":["yes","waived"]}]}]}}}}}}}'
    - name: one zone shut out as well
      code: new-node-excluded
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"nodeSelector":{"example.com/disk":"ssd","example.com/audited":"yes"},"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"NotIn","values":["zone-c"]}]}]}}}}}}}'
    - name: any audit but a failed one
      code: wrong-new-node-allowed
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"Exists"},{"key":"example.com/audited","operator":"NotIn","values":["no"]}]}]}}}}}}}'
    - name: the node relabelled
      code: node-relabelled
      run:
      - kubectl label node ${node:3} example.com/audited=yes --overwrite
    - name: a label taken off the node
      code: node-relabelled
      run:
      - kubectl label node ${node:3} example.com/disk-
    - name: the node cordoned
      code: node-closed
      run:
      - kubectl cordon ${node:3}
    - name: the node tainted
      code: node-closed
      run:
      - kubectl taint node ${node:3} audited=no:NoSchedule
    - name: only preferred
      code: wrong-node-allowed
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":null,"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"preference":{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"In","values":["yes"]}]}}]}}}}}}'
    - name: every taint tolerated
      code: wrong-node-allowed
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"In","values":["yes"]}]}]}}},"tolerations":[{"operator":"Exists"}]}}}}'
    - name: a value that no node has
      code: right-node-excluded
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"In","values":["true"]}]}]}}}}}}}'
    - name: pinned to a host name
      code: new-node-excluded
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"${node:2}"}}}}}'
    - name: the first term dropped
      code: wrong-new-node-allowed
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/audited","operator":"In","values":["yes"]}]}]}}}}}}}'
    - name: only nodes that failed the audit excluded
      code: wrong-new-node-allowed
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"NotIn","values":["no"]}]}]}}}}}}}'
    - name: relabelled for the rollout, and back
      code: pod-on-wrong-node
      run:
      - kubectl label node ${node:3} example.com/audited=yes --overwrite
      - kubectl cordon ${node:2}
      - *mend
      - kubectl rollout status deploy ledger
      - kubectl uncordon ${node:2}
      - kubectl label node ${node:3} example.com/audited=no --overwrite
    - name: mended while paused
      code: rollout-paused
      run:
      - kubectl rollout pause deploy ledger
      - *mend
    - name: scaled to zero
      code: too-few-replicas
      run:
      - *mend
      - kubectl scale deploy ledger --replicas 0
