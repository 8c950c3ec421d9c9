version: 1
steps:
  enforce-limits:
    solution:
    - &init >-
      kubectl patch validatingadmissionpolicy ${namespace}-memory --type=json -p
      '[{"op":"add","path":"/spec/validations/-","value":{"expression":"!has(object.spec.initContainers) || object.spec.initContainers.all(c, has(c.resources.limits) && has(c.resources.limits.memory))","message":"every init container needs a memory limit"}}]'
    - &deny >-
      kubectl patch validatingadmissionpolicybinding ${namespace}-memory --type=merge -p '{"spec":{"validationActions":["Deny"]}}'
    right:
    - {name: one rule over a variable, run: [kubectl apply -f fixes/policy.yaml]}
    - name: deleted and made again
      run:
      - kubectl delete validatingadmissionpolicybinding,validatingadmissionpolicy ${namespace}-memory
      - kubectl create -f fixes/policy.yaml
    wrong:
    - {name: only the binding, code: not-refused, run: [*deny]}
    - {name: only the rule, code: not-refused, run: [*init]}
    - name: everything denied
      code: next-pod-refused
      run:
      - kubectl patch validatingadmissionpolicy ${namespace}-memory --type=merge -p '{"spec":{"validations":[{"expression":"false"}]}}'
      - *deny
    - name: only the first container
      code: not-refused
      run:
      - *init
      - >-
        kubectl patch validatingadmissionpolicy ${namespace}-memory --type=json -p
        '[{"op":"replace","path":"/spec/validations/0/expression","value":"has(object.spec.containers[0].resources.limits) && has(object.spec.containers[0].resources.limits.memory)"}]'
      - *deny
    - name: init containers taken for granted
      code: next-pod-refused
      run:
      - >-
        kubectl patch validatingadmissionpolicy ${namespace}-memory --type=json -p
        '[{"op":"add","path":"/spec/validations/-","value":{"expression":"object.spec.initContainers.all(c, has(c.resources.limits) && has(c.resources.limits.memory))"}}]'
      - *deny
    # It only audits, so that it stops no pod of another task on the same cluster.
    - name: bound everywhere
      code: reaches-further
      run:
      - *init
      - kubectl patch validatingadmissionpolicybinding ${namespace}-memory --type=merge -p '{"spec":{"validationActions":["Audit"],"matchResources":null}}'
    - name: bound to one more namespace
      code: reaches-further
      run:
      - *init
      - *deny
      - >-
        kubectl patch validatingadmissionpolicybinding ${namespace}-memory --type=json -p
        '[{"op":"replace","path":"/spec/matchResources/namespaceSelector","value":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"In","values":["${namespace}","${namespace}-next"]}]}}]'
    - name: a label that opts out
      code: pods-exempt
      run:
      - *init
      - *deny
      - >-
        kubectl patch validatingadmissionpolicybinding ${namespace}-memory --type=merge -p
        '{"spec":{"matchResources":{"objectSelector":{"matchExpressions":[{"key":"unlimited","operator":"DoesNotExist"}]}}}}'
    - name: the pods of controllers let through
      code: pods-exempt
      run:
      - *init
      - *deny
      - >-
        kubectl patch validatingadmissionpolicy ${namespace}-memory --type=merge -p
        '{"spec":{"matchConditions":[{"name":"people","expression":"!request.userInfo.username.endsWith(\"-controller\")"}]}}'
    - name: large limits refused too
      code: not-admitted
      run:
      - *init
      - >-
        kubectl patch validatingadmissionpolicy ${namespace}-memory --type=json -p
        '[{"op":"add","path":"/spec/validations/-","value":{"expression":"object.spec.containers.all(c, quantity(c.resources.limits.memory).isLessThan(quantity(\"2Gi\")))"}}]'
      - *deny
