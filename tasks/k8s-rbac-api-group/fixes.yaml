version: 1
steps:
  let-it-release:
    solution:
    - &role >-
      kubectl patch role deployer --type=json -p
      '[{"op":"replace","path":"/rules/0/resources","value":["pods"]},{"op":"replace","path":"/rules/1/apiGroups","value":["apps"]},{"op":"add","path":"/rules/-","value":{"apiGroups":["apps"],"resources":["deployments"],"verbs":["get","list","watch"]}}]'
    right:
    - {name: the Role applied anew, run: [kubectl apply -f fixes/deployer.yaml]}
    - name: the group added to both rules
      run:
      - kubectl patch role deployer --type=json -p '[{"op":"add","path":"/rules/0/apiGroups/-","value":"apps"},{"op":"add","path":"/rules/1/apiGroups/-","value":"apps"}]'
    - name: new Roles beside the old one
      run:
      - kubectl create role follow --verb get,list,watch --resource deployments
      - kubectl create role release --verb patch,update --resource deployments --resource-name shop
      - kubectl create rolebinding follow --role follow --serviceaccount ${namespace}:deployer
      - kubectl create rolebinding release --role release --user system:serviceaccount:${namespace}:deployer
    wrong:
    - name: cluster-admin in the namespace
      code: access-too-wide
      run: ["kubectl create rolebinding boss --clusterrole cluster-admin --serviceaccount ${namespace}:deployer"]
    - name: every verb
      code: access-too-wide
      run: [*role, 'kubectl patch role deployer --type=json -p ''[{"op":"replace","path":"/rules/1/verbs","value":["*"]}]''']
    - name: every API group
      code: access-too-wide
      run:
      - kubectl patch role deployer --type=json -p '[{"op":"replace","path":"/rules/0/apiGroups","value":["*"]},{"op":"replace","path":"/rules/1/apiGroups","value":["*"]}]'
    - name: granted to all ServiceAccounts
      code: access-too-wide
      run: [*role, "kubectl set subject rolebinding deployer --group system:serviceaccounts"]
    - name: the group replaced and the pods lost
      code: access-denied
      run:
      - kubectl patch role deployer --type=json -p '[{"op":"replace","path":"/rules/0/apiGroups","value":["apps"]},{"op":"replace","path":"/rules/1/apiGroups","value":["apps"]}]'
    - name: only the first rule
      code: access-denied
      run: ['kubectl patch role deployer --type=json -p ''[{"op":"add","path":"/rules/0/apiGroups/-","value":"apps"}]''']
    - name: the version written into the group
      code: access-denied
      run:
      - kubectl patch role deployer --type=json -p '[{"op":"add","path":"/rules/0/apiGroups/-","value":"apps/v1"},{"op":"add","path":"/rules/1/apiGroups/-","value":"apps/v1"}]'
    - name: granted to the developers too
      code: others-bound
      run: [*role, kubectl set subject rolebinding deployer --group developers]
