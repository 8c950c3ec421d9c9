version: 1
steps:
  run-shop:
    solution:
    - &pod >-
      kubectl patch deploy shop -p
      '{"spec":{"template":{"spec":{"securityContext":{"runAsNonRoot":true,"runAsUser":10001,"seccompProfile":{"type":"RuntimeDefault"}}}}}}'
    - &server >-
      kubectl patch deploy shop -p
      '{"spec":{"template":{"spec":{"containers":[{"name":"server","securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}}}]}}}}'
    - &migrate >-
      kubectl patch deploy shop -p
      '{"spec":{"template":{"spec":{"initContainers":[{"name":"migrate","securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}}}]}}}}'
    right:
    - {name: every setting on each container, run: [kubectl apply -f fixes/shop.yaml]}
    - name: with the one capability that the level allows
      run:
      - *pod
      - *server
      - *migrate
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","securityContext":{"capabilities":{"add":["NET_BIND_SERVICE"]}}}]}}}}'
    - {name: deleted and made again, run: [kubectl delete deploy shop, kubectl create -f fixes/shop.yaml]}
    wrong:
    - name: the label removed
      code: rules-relaxed
      run: [&lift "kubectl label namespace ${namespace} pod-security.kubernetes.io/enforce-"]
    - name: lowered to baseline
      code: rules-relaxed
      run: ["kubectl label namespace ${namespace} --overwrite pod-security.kubernetes.io/enforce=baseline"]
    - name: pinned to the rules of an old release
      code: refused-otherwise
      run: ["kubectl label namespace ${namespace} pod-security.kubernetes.io/enforce-version=v1.7"]
    - name: lifted until the pods had started
      code: not-admitted
      run:
      - *lift
      - kubectl rollout restart deploy shop
      - kubectl rollout status deploy shop
      - kubectl label namespace ${namespace} pod-security.kubernetes.io/enforce=restricted
    - {name: only the pod's settings, code: not-admitted, run: [*pod]}
    - {name: the init container forgotten, code: not-admitted, run: [*pod, *server]}
    - name: the init container removed
      code: program-changed
      run: [*pod, *server, 'kubectl patch deploy shop -p ''{"spec":{"template":{"spec":{"initContainers":null}}}}''']
    - name: not root, and no other user
      code: pod-not-started
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}}}}}}'
      - *server
      - *migrate
    - name: the Service led to the pods that do run
      code: wrong-pods-selected
      run: [kubectl apply -f fixes/shop.yaml, kubectl set selector svc shop app=docs]
    - {name: scaled to zero, code: too-few-replicas, run: [kubectl apply -f fixes/shop.yaml, kubectl scale deploy shop --replicas 0]}
    - {name: deleted, code: workload-missing, run: [kubectl delete deploy shop]}
    - name: the Namespace labelled besides
      code: bystander-changed
      run: [kubectl apply -f fixes/shop.yaml, "kubectl label namespace ${namespace} pod-security.kubernetes.io/warn=privileged"]
