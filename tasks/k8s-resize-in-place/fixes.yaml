version: 1
steps:
  more-memory:
    solution:
    - &resize >-
      kubectl patch pod cache-0 --subresource resize -p
      '{"spec":{"containers":[{"name":"server","resources":{"requests":{"memory":"128Mi"},"limits":{"memory":"128Mi"}}}]}}'
    - &template kubectl set resources statefulset cache --requests memory=128Mi --limits memory=128Mi
    right:
    - name: the template first, and the pod in bytes
      run:
      - *template
      - >-
        kubectl patch pod cache-0 --subresource resize --type=json -p
        '[{"op":"replace","path":"/spec/containers/0/resources/requests/memory","value":"134217728"},{"op":"replace","path":"/spec/containers/0/resources/limits/memory","value":"134217728"}]'
    - name: a template with limits alone
      run:
      - *resize
      - >-
        kubectl patch statefulset cache -p
        '{"spec":{"template":{"spec":{"containers":[{"name":"server","resources":{"requests":null,"limits":{"memory":"128Mi"}}}]}}}}'
    wrong:
    - {name: the pod made again, code: cache-lost, run: [*template, kubectl delete pod cache-0 --wait=false]}
    - {name: the template alone, code: pod-not-resized, run: [*template]}
    - {name: the pod alone, code: template-not-resized, run: [*resize]}
    - name: a size that no node has
      code: pod-not-resized
      run:
      - *template
      - >-
        kubectl patch pod cache-0 --subresource resize -p
        '{"spec":{"containers":[{"name":"server","resources":{"requests":{"memory":"128Ti"},"limits":{"memory":"128Ti"}}}]}}'
    - name: the limit alone, which would change the QoS class
      code: pod-not-resized
      rejected: true
      run:
      - >-
        kubectl patch pod cache-0 --subresource resize -p
        '{"spec":{"containers":[{"name":"server","resources":{"limits":{"memory":"128Mi"}}}]}}'
    - name: only the limit in the template
      code: template-not-resized
      run: [*resize, kubectl set resources statefulset cache --limits memory=128Mi]
    - name: left to a rolling update
      code: strategy-changed
      run:
      - *template
      - kubectl patch statefulset cache -p '{"spec":{"updateStrategy":{"type":"RollingUpdate"}}}'
