version: 1
steps:
  build:
    solution:
    - &account kubectl create serviceaccount surveyor
    - &read kubectl create role read-workloads --verb=get,list --resource=deployments
    - &write kubectl create role write-result --verb=get,update --resource=configmaps --resource-name=inventory
    - &bind-read kubectl create rolebinding read-workloads --role=read-workloads --serviceaccount=${namespace}:surveyor
    - &bind-write kubectl create rolebinding write-result --role=write-result --serviceaccount=${namespace}:surveyor
    - &use kubectl set serviceaccount deploy census surveyor
    right:
    - {name: one Role from a manifest, run: [kubectl apply -f fixes/rights.yaml, *use]}
    - name: bound by its user name, with the token asked for by the pod
      run:
      - *account
      - &off >-
        kubectl patch serviceaccount surveyor -p '{"automountServiceAccountToken":false}'
      - *read
      - *write
      - kubectl create rolebinding a --role read-workloads --user system:serviceaccount:${namespace}:surveyor
      - *bind-write
      - kubectl patch deploy census -p '{"spec":{"template":{"spec":{"serviceAccountName":"surveyor","automountServiceAccountToken":true}}}}'
    wrong:
    - {name: no bindings, code: access-denied, run: [*account, *read, *write, *use]}
    - name: every ConfigMap
      code: access-too-wide
      run: [*account, *read, "kubectl create role write-result --verb get,update --resource configmaps", *bind-read, *bind-write, *use]
    - name: all the verbs on both resources
      code: access-too-wide
      run: [*account, "kubectl create role read-workloads --verb get,list,update --resource deployments,configmaps", *bind-read, *use]
    - name: bound to a user of that name
      code: access-denied
      run: [*account, *read, *write, *bind-read, kubectl create rolebinding a --role write-result --user surveyor]
    - {name: the Deployment forgotten, code: other-account, run: [*account, *read, *write, *bind-read, *bind-write]}
    - {name: no token, code: no-token, run: [*account, *read, *write, *bind-read, *bind-write, *off, *use]}
    - name: another account besides
      code: others-bound
      run: [*account, *read, *write, *bind-read, *bind-write, *use, "kubectl set subject rolebinding write-result --serviceaccount ${namespace}:later"]
