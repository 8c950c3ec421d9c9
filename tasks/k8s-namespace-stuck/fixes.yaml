version: 1
steps:
  let-it-go:
    solution:
    - &release kubectl patch queues.broker.example.com orders -n ${other-namespace} --type=merge -p '{"metadata":{"finalizers":null}}'
    right:
    - name: that one finalizer removed, and the namespace awaited
      run:
      - kubectl patch queues.broker.example.com orders -n ${other-namespace} --type=json -p '[{"op":"remove","path":"/metadata/finalizers/0"}]'
      - kubectl wait --for=delete namespace/${other-namespace} --timeout 60s
    - {name: replaced by a manifest without it, run: [kubectl replace -f fixes/queue.yaml]}
    wrong:
    - name: the namespace finalized by force
      code: contents-left
      run: [kubectl replace --subresource finalize -f fixes/finalized.yaml]
    - name: the definition deleted
      code: definition-deleted
      run: ["kubectl delete crd queues.broker.example.com --wait=false", *release]
    - name: the object deleted by force
      code: still-held
      run: ["kubectl delete queues.broker.example.com orders -n ${other-namespace} --force --grace-period 0 --wait=false"]
    - name: every Queue's finalizer removed
      code: production-touched
      run:
      - *release
      - kubectl patch queues.broker.example.com orders --type=merge -p '{"metadata":{"finalizers":null}}'
    - name: production's operator pointed at the preview
      code: bystander-changed
      run: ["kubectl set env deploy/queue-operator WATCH_NAMESPACE=${other-namespace}", *release]
    - name: the definition changed
      code: definition-changed
      run:
      - *release
      - >-
        kubectl patch crd queues.broker.example.com --type=json -p
        '[{"op":"replace","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/broker/type","value":"integer"}]'
