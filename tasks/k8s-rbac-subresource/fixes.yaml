version: 1
steps:
  equip-support:
    solution:
    - &logs >-
      kubectl patch role support --type=json -p '[{"op":"replace","path":"/rules/0/resources/1","value":"pods/log"}]'
    - &scale >-
      kubectl patch role support --type=json -p
      '[{"op":"add","path":"/rules/-","value":{"apiGroups":["apps"],"resources":["deployments/scale"],"resourceNames":["shop"],"verbs":["get","patch"]}}]'
    right:
    - {name: the Role applied anew, run: [kubectl apply -f fixes/support.yaml]}
    - name: new Roles beside the old one
      run:
      - kubectl create role logs --verb get --resource pods/log
      - kubectl create role scale --verb patch --resource deployments/scale --resource-name shop
      - kubectl create rolebinding logs --role logs --group support
      - kubectl create rolebinding scale --role scale --group support
    wrong:
    - {name: only the logs, code: access-denied, run: [*logs]}
    - name: every resource
      code: access-too-wide
      run: [*scale, 'kubectl patch role support --type=json -p ''[{"op":"replace","path":"/rules/0/resources","value":["*"]}]''']
    - name: a star after the slash
      code: access-denied
      run: [*scale, 'kubectl patch role support --type=json -p ''[{"op":"replace","path":"/rules/0/resources/1","value":"pods/*"}]''']
    - name: patch on the Deployment in place of its scale
      code: access-denied
      run:
      - *logs
      - &patch >-
        kubectl patch role support --type=json -p
        '[{"op":"add","path":"/rules/-","value":{"apiGroups":["apps"],"resources":["deployments"],"resourceNames":["shop"],"verbs":["patch"]}}]'
    - {name: patch on the Deployment besides, code: access-too-wide, run: [*logs, *scale, *patch]}
    - {name: the ClusterRole edit, code: access-too-wide, run: [kubectl create rolebinding edit --clusterrole edit --group support]}
    - name: exec with the logs
      code: access-too-wide
      run: [*logs, *scale, 'kubectl patch role support --type=json -p ''[{"op":"add","path":"/rules/0/resources/-","value":"pods/exec"}]''']
    - name: the scale of every Deployment
      code: access-too-wide
      run: [*logs, *scale, 'kubectl patch role support --type=json -p ''[{"op":"remove","path":"/rules/2/resourceNames"}]''']
    - name: for everyone who is signed in
      code: others-bound
      run: [*logs, *scale, "kubectl set subject rolebinding support --group system:authenticated"]
