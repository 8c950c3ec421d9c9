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
    - name: the control plane also shut out by its name
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"In","values":["yes"]},{"key":"kubernetes.io/hostname","operator":"NotIn","values":["${node:1}"]}]}]}}}}}}}'
    wrong:
    - name: one more value that is allowed
      code: wrong-new-node-allowed
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/disk","operator":"In","values":["ssd"]},{"key":"example.com/audited","operator":"In","values":["yes","waived"]}]}]}}}}}}}'
    - name: one zone shut out as well
      code: new-node-excluded
      run:
      - kubectl patch deploy ledger -p '{"spec":{"template":{"spec":{"nodeSelector":{"example.com/disk":"ssd","example.com/audited":"yes"},"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"NotIn","values":["zone-c"]}]}]}}}}}}}'
    - name: the node relabelled
      code: node-relabelled
      run:
      - kubectl label node ${node:3} example.com/audited=yes --overwrite
    - name: the node cordoned
      code: node-closed
      run:
      - kubectl cordon ${node:3}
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
