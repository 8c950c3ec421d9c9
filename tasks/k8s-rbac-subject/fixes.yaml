version: 1
steps:
  let-it-discover:
    solution:
    - &unbind kubectl delete rolebinding collector
    - &bind kubectl create rolebinding collector --role target-discovery --serviceaccount ${other-namespace}:collector
    right:
    - {name: "replaced by force, with the account's user name", run: [kubectl replace --force -f fixes/binding.yaml]}
    - name: the subject mended, and a new Role for the rest
      run:
      - &subject >-
        kubectl patch rolebinding collector --type=json -p
        '[{"op":"replace","path":"/subjects/0/namespace","value":"${other-namespace}"}]'
      - kubectl create role targets --verb get,list,watch --resource services,endpointslices
      - kubectl create rolebinding targets --role targets --serviceaccount ${other-namespace}:collector
    wrong:
    - {name: only the subject, code: access-denied, run: [*subject]}
    - name: the role changed in place
      code: access-denied
      rejected: true
      run: [*subject, 'kubectl patch rolebinding collector -p ''{"roleRef":{"name":"target-discovery"}}''']
    - name: added, and the namesake kept
      code: access-too-wide
      run: ["kubectl create rolebinding discovery --role target-discovery --serviceaccount ${other-namespace}:collector"]
    - name: the shared Role widened
      code: bystander-changed
      run:
      - *subject
      - >-
        kubectl patch role pod-viewer --type=json -p
        '[{"op":"add","path":"/rules/0/resources/-","value":"services"},{"op":"add","path":"/rules/-","value":{"apiGroups":["discovery.k8s.io"],"resources":["endpointslices"],"verbs":["get","list","watch"]}}]'
    - name: bound in the account's own namespace
      code: access-denied
      run:
      - *unbind
      - kubectl create role discovery -n ${other-namespace} --verb get,list,watch --resource pods,services,endpointslices
      - kubectl create rolebinding discovery -n ${other-namespace} --role discovery --serviceaccount ${other-namespace}:collector
    - name: the ClusterRole view
      code: access-too-wide
      run: [*unbind, *bind, "kubectl create rolebinding view --clusterrole view --serviceaccount ${other-namespace}:collector"]
    - name: every account of the other namespace
      code: access-too-wide
      run: [*unbind, "kubectl create rolebinding collector --role target-discovery --group system:serviceaccounts:${other-namespace}"]
    - name: the developers bound with it
      code: others-bound
      run: [*unbind, *bind, kubectl set subject rolebinding collector --group developers]
    - name: the developers bound in the other namespace
      code: others-bound
      run: [*unbind, *bind, "kubectl create rolebinding developers -n ${other-namespace} --clusterrole view --group developers"]
    - name: the collector run under another account
      code: other-account
      run: [*unbind, *bind, "kubectl set serviceaccount deploy collector default -n ${other-namespace}"]
