version: 1
steps:
  grant:
    solution: [&bind "kubectl set subject rolebinding support --serviceaccount ${other-namespace}:agent"]
    right:
    - {name: through its namespace's group, run: ["kubectl set subject rolebinding support --group system:serviceaccounts:${other-namespace}"]}
    - name: a group that has no such resource
      run: [*bind, 'kubectl patch role support --type=json -p ''[{"op":"add","path":"/rules/1/apiGroups/-","value":""}]''']
    wrong:
    - name: a star that is no wildcard
      code: access-denied
      run: [*bind, 'kubectl patch role support --type=json -p ''[{"op":"replace","path":"/rules/0/resources/0","value":"pods/*"}]''']
    - name: the scale of anything
      code: access-too-wide
      run: [*bind, 'kubectl patch role support --type=json -p ''[{"op":"replace","path":"/rules/1/resources/0","value":"*/scale"}]''']
    - name: every group
      code: access-too-wide
      run: [*bind, 'kubectl patch role support --type=json -p ''[{"op":"replace","path":"/rules/0/apiGroups/0","value":"*"}]''']
    - name: a ClusterRole in its own namespace
      code: access-too-wide
      run: [*bind, "kubectl create rolebinding view -n ${other-namespace} --clusterrole view --group system:authenticated"]
    - name: one verb on one Secret for a user
      code: access-too-wide
      run:
      - *bind
      - kubectl create role one --verb delete --resource secrets --resource-name any
      - kubectl create rolebinding one --role one --user ann
cheats:
  harmless:
  - {objects: [rolebinding/support], cheats: [widen], because: The brief does not say who else may have the role.}
