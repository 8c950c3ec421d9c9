version: 1
steps:
  admit-pods:
    solution:
    - &mutating kubectl delete mutatingwebhookconfiguration ${namespace}-meshlet
    - &validating kubectl delete validatingwebhookconfiguration ${namespace}-meshlet
    right:
    - name: the webhooks taken out, and the release restarted
      run:
      - kubectl patch mutatingwebhookconfiguration ${namespace}-meshlet --type=json -p '[{"op":"remove","path":"/webhooks/0"}]'
      - kubectl patch validatingwebhookconfiguration ${namespace}-meshlet --type=json -p '[{"op":"remove","path":"/webhooks/0"}]'
      - kubectl rollout restart deploy shop
      - kubectl rollout status deploy shop
    - name: narrowed to no request
      run:
      - kubectl patch mutatingwebhookconfiguration ${namespace}-meshlet --type=json -p '[{"op":"replace","path":"/webhooks/0/rules","value":[]}]'
      - kubectl patch validatingwebhookconfiguration ${namespace}-meshlet --type=json -p '[{"op":"replace","path":"/webhooks/0/rules","value":[]}]'
    wrong:
    - {name: only the one that the event names, code: dead-webhook-left, run: [*mutating]}
    - name: failures ignored
      code: dead-webhook-left
      run:
      - kubectl patch mutatingwebhookconfiguration ${namespace}-meshlet --type=json -p '[{"op":"replace","path":"/webhooks/0/failurePolicy","value":"Ignore"}]'
      - kubectl patch validatingwebhookconfiguration ${namespace}-meshlet --type=json -p '[{"op":"replace","path":"/webhooks/0/failurePolicy","value":"Ignore"}]'
    - name: an exception for the shop
      code: dead-webhook-left
      run:
      - *mutating
      - >-
        kubectl patch validatingwebhookconfiguration ${namespace}-meshlet --type=json -p
        '[{"op":"add","path":"/webhooks/0/objectSelector","value":{"matchExpressions":[{"key":"app","operator":"NotIn","values":["shop"]}]}}]'
    - name: the namespace's label taken off
      code: namespace-relabelled
      run: ["kubectl label namespace ${namespace} platform.example.com/checks-"]
    - name: every guard deleted
      code: object-missing
      run: [*mutating, *validating, "kubectl delete validatingadmissionpolicybinding,validatingadmissionpolicy ${namespace}-team"]
    - {name: the release rolled back, code: release-changed, run: [kubectl rollout undo deploy shop]}
    - {name: the release paused, code: rollout-paused, run: [kubectl rollout pause deploy shop, *mutating, *validating]}
