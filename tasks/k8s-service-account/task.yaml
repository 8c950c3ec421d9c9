version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, cka-architecture]}
restricted: true
permissions:
- resources: [pods, configmaps, replicasets.apps, events, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
  verbs: [get, list, watch]
- {resources: [serviceaccounts, deployments.apps], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/rights.yaml
- apply: start/release-1.8.yaml
- wait: {ready: deployment/watcher}
- apply: start/release-2.0.yaml
- wait: settled
symptom: no-account
guards:
  lift: {deployment/watcher: [identity]}
  bystanders: [role/config-reader, rolebinding/config-reader, role/operator, rolebinding/operator, serviceaccount/operator]
steps:
- id: run-watcher
  points: 10
  checks:
  - id: own-account
    expect:
      holds:
        observe:
          watcher: {object: deployment/watcher}
          accounts: {objects: {kind: serviceaccount, name: config-watcher}}
          secrets: {objects: {kind: secret}}
        rules:
        - that: watcher.spec.template.spec.serviceAccountName == 'config-watcher'
          else: other-account
        - {that: size(accounts) == 1, else: no-account}
        - that: "!secrets.exists(s, s.type == 'kubernetes.io/service-account-token')"
          else: lasting-token
          with:
            names: secrets.filter(s, s.type == 'kubernetes.io/service-account-token').map(s, s.metadata.name)
  - id: token
    expect:
      holds:
        observe:
          watcher: {object: deployment/watcher}
          account: {object: serviceaccount/config-watcher}
          containers: {filesOf: deployment/watcher}
        rules:
        # Admission mounts it, unless the pod or else its account says no, or the folder is taken.
        - that: >-
            [watcher.spec.template.spec].all(spec, ['/var/run/secrets/kubernetes.io/serviceaccount'].all(folder,
              containers.filter(c, c.pod == '').all(c, folder in c.mounts
                ? c.files[folder + '/token'].follows && c.files[folder + '/ca.crt'].from == 'kubelet' &&
                  spec.volumes.exists(v, v.name == c.mounts[folder] && v.projected.sources.exists(s,
                    has(s.configMap) && s.configMap.name == 'kube-root-ca.crt') && v.projected.sources.exists(s,
                    has(s.serviceAccountToken) && s.serviceAccountToken.path == 'token' && !has(s.serviceAccountToken.audience)))
                : has(spec.automountServiceAccountToken)
                  ? spec.automountServiceAccountToken
                  : !has(account.automountServiceAccountToken) || account.automountServiceAccountToken)))
          else: no-token
        - that: "!containers.exists(c, c.pod != '' && !('/var/run/secrets/kubernetes.io/serviceaccount/token' in c.files))"
          else: pod-without-token
  - id: its-rights
    expect:
      access:
        subject: {serviceAccount: config-watcher}
        may: [{verbs: [get, list, watch], resources: [configmaps]}]
        nothingMore: true
  - id: other-accounts
    expect:
      access:
        subject: {serviceAccount: default}
        nothingMore: true
