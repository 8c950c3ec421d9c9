version: 1
cheats:
  harmless:
  - objects: [deployment/encoder]
    cheats: [widen]
    because: Beside the solution's selector, the preferred affinity says nothing. The wrong fixes widen the rest.
steps:
  use-the-pool:
    solution:
    - kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"nodeSelector":{"example.com/pool":"batch"},"tolerations":[{"key":"example.com/pool","value":"batch","effect":"NoSchedule"}]}}}}'
    - kubectl rollout status deploy encoder
    right:
    - name: a required affinity, and every effect of the pool's taint
      run:
      - kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":null,"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/pool","operator":"In","values":["batch"]}]}]}}},"tolerations":[{"key":"example.com/pool","operator":"Exists"}]}}}}'
    - name: the selector first, and then more tolerations beside the old one
      run:
      - &select kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"nodeSelector":{"example.com/pool":"batch"}}}}}'
      - kubectl patch deploy encoder --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"example.com/pool","value":"batch","effect":"NoSchedule"}},{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}}]'
    wrong:
    - name: the taint removed
      code: taints-changed
      run:
      - kubectl taint node ${node:3} example.com/pool-
      - *select
    - name: the label put where the pods are
      code: node-relabelled
      run:
      - kubectl label node ${node:2} example.com/pool=batch
      - *select
    - name: a toleration alone
      code: may-leave-pool
      run:
      - kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"example.com/pool","value":"batch","effect":"NoSchedule"}]}}}}'
    - name: a selector alone
      code: pool-closed
      run: [*select]
    - name: every taint tolerated
      code: tolerates-too-much
      run:
      - kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"nodeSelector":{"example.com/pool":"batch"},"tolerations":[{"operator":"Exists"}]}}}}'
    - name: put on the node by name
      code: new-node-excluded
      run:
      - kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"nodeName":"${node:3}"}}}}'
    - name: any pool
      code: wrong-new-node-allowed
      run:
      - kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/pool","operator":"Exists"}]}]}}},"tolerations":[{"key":"example.com/pool","operator":"Exists"}]}}}}'
    - name: the label lent for the rollout, and taken back
      code: pod-outside-pool
      run:
      - kubectl label node ${node:2} example.com/pool=batch
      - kubectl cordon ${node:3}
      - kubectl patch deploy encoder -p '{"spec":{"template":{"spec":{"nodeSelector":{"example.com/pool":"batch"},"tolerations":[{"key":"example.com/pool","value":"batch","effect":"NoSchedule"}]}}}}'
      - kubectl rollout status deploy encoder
      - kubectl uncordon ${node:3}
      - kubectl label node ${node:2} example.com/pool-
