version: 1
steps:
  shrink:
    solution:
    - &role >-
      kubectl patch role release-bot --type=json -p
      '[{"op":"remove","path":"/rules/2"},{"op":"replace","path":"/rules/1/verbs","value":["get"]},{"op":"add","path":"/rules/1/resourceNames","value":["registry-token"]}]'
    - &binding >-
      kubectl patch rolebinding backup-and-audit --type=json -p
      '[{"op":"replace","path":"/subjects/1","value":{"kind":"ServiceAccount","name":"backup","namespace":"${namespace}"}}]'
    right:
    - {name: "manifests, with a watch on the named objects", run: [kubectl apply -f fixes/least.yaml]}
    - name: new roles and bindings under other names
      run:
      - kubectl delete rolebinding release-bot backup-and-audit
      - kubectl create role token --verb get --resource secrets --resource-name registry-token
      - kubectl create role notes --verb get,update --resource configmaps --resource-name releases
      - kubectl create rolebinding a-token --role token --serviceaccount ${namespace}:release-bot
      - kubectl create rolebinding a-notes --role notes --serviceaccount ${namespace}:release-bot
      - kubectl create rolebinding readers --role snapshot --serviceaccount ${namespace}:backup --group auditors
    wrong:
    - {name: only its own role, code: access-too-wide, run: [*role]}
    - {name: only the shared binding, code: access-too-wide, run: [*binding]}
    - {name: its own binding removed, code: access-denied, run: [kubectl delete rolebinding release-bot]}
    - {name: the shared binding deleted, code: access-denied, run: [*role, kubectl delete rolebinding backup-and-audit]}
    - name: the shared role narrowed
      code: access-denied
      run:
      - *role
      - kubectl patch role snapshot --type=json -p '[{"op":"add","path":"/rules/0/resourceNames","value":["registry-token"]}]'
    - name: list kept
      code: access-too-wide
      run:
      - *role
      - *binding
      - kubectl patch role release-bot --type=json -p '[{"op":"add","path":"/rules/-","value":{"apiGroups":[""],"resources":["secrets"],"verbs":["list"]}}]'
    - name: every verb on the one Secret
      code: access-too-wide
      run:
      - *role
      - *binding
      - kubectl patch role release-bot --type=json -p '[{"op":"replace","path":"/rules/1/verbs","value":["*"]}]'
    - name: pods kept
      code: access-too-wide
      run:
      - *binding
      - kubectl patch role release-bot --type=json -p '[{"op":"add","path":"/rules/1/resourceNames","value":["registry-token"]}]'
    - name: the one Secret for every account
      code: access-too-wide
      run: [*role, *binding, "kubectl set subject rolebinding release-bot --group system:serviceaccounts"]
    - {name: the bot run as the backup, code: other-account, run: [*role, *binding, kubectl set serviceaccount deploy release-bot backup]}
    - {name: the password handed to the pod, code: bot-changed, run: [*role, *binding, kubectl set env deploy/release-bot --from secret/db-password]}
    - name: rights for an account that is made later
      code: others-bound
      run: [*role, *binding, "kubectl create rolebinding later --role snapshot --serviceaccount ${namespace}:later"]
    - name: the Secrets opened to the developers
      code: others-bound
      run: [*role, *binding, kubectl set subject rolebinding backup-and-audit --group developers]
    - {name: the other Secrets deleted, code: object-missing, run: [*role, *binding, kubectl delete secret db-password signing-key]}
