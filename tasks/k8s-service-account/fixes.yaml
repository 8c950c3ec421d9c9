version: 1
steps:
  run-watcher:
    solution:
    - &account kubectl create serviceaccount config-watcher
    - &mount >-
      kubectl patch deploy watcher -p '{"spec":{"template":{"spec":{"automountServiceAccountToken":true}}}}'
    right:
    - name: the setting removed, before the account is made
      run:
      - &unset >-
        kubectl patch deploy watcher -p '{"spec":{"template":{"spec":{"automountServiceAccountToken":null}}}}'
      - *account
    - {name: a projected volume of its own, run: [*account, kubectl patch deploy watcher --patch-file fixes/projected.yaml]}
    wrong:
    - {name: only the account, code: no-token, run: [*account]}
    - name: mounting switched on in the account, which the pod overrules
      code: no-token
      run:
      - *account
      - &account-on >-
        kubectl patch serviceaccount config-watcher -p '{"automountServiceAccountToken":true}'
    - name: switched on after the pod was made
      code: pod-without-token
      run:
      - *account
      - kubectl patch serviceaccount config-watcher -p '{"automountServiceAccountToken":false}'
      - *unset
      - kubectl rollout status deploy watcher
      - *account-on
    - name: rolled back, and the default account granted
      code: other-account
      run:
      - kubectl rollout undo deploy watcher
      - kubectl create rolebinding default-reads --role config-reader --serviceaccount ${namespace}:default
    - {name: a stronger account borrowed, code: other-account, run: [*mount, kubectl set serviceaccount deploy watcher operator]}
    - name: a long-lived token in a Secret
      code: lasting-token
      run: [*account, kubectl create -f fixes/token.yaml, kubectl patch deploy watcher --patch-file fixes/token-mount.yaml]
    - name: a token for another audience
      code: no-token
      run:
      - *account
      - kubectl patch deploy watcher --patch-file fixes/projected.yaml
      - >-
        kubectl patch deploy watcher -p
        '{"spec":{"template":{"spec":{"volumes":[{"name":"api","projected":{"sources":[{"serviceAccountToken":{"path":"token","audience":"vault"}},{"configMap":{"name":"kube-root-ca.crt"}}]}}]}}}}'
    - name: the operator's Role besides
      code: access-too-wide
      run: [*account, *mount, "kubectl create rolebinding more --role operator --serviceaccount ${namespace}:config-watcher"]
