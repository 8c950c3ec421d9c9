version: 1
about: {difficulty: easy, minutes: 7, domains: [ckad-environment, cka-architecture]}
restricted: true
permissions:
# Nobody can grant a right that they lack, so solving it takes those that the roles give.
- {resources: [replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, delete]}
- {resources: [configmaps], verbs: [get, list, watch, update]}
- resources: [deployments.apps, serviceaccounts, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: no-account
guards:
  lift: {deployment/census: [identity]}
  bystanders: [configmap/inventory]
steps:
- id: build
  points: 10
  checks:
  - id: exists
    expect:
      holds:
        observe:
          accounts: {objects: {kind: serviceaccount, name: surveyor}}
        rules:
        - {that: size(accounts) == 1, else: no-account}
  - id: its-rights
    expect:
      access:
        subject: {serviceAccount: surveyor}
        may:
        - {verbs: [get, list], resources: [deployments.apps]}
        - {verbs: [get, update], resources: [configmaps], names: [inventory]}
        nothingMore: true
  - id: runs-as
    expect:
      holds:
        observe:
          workload: {object: deployment/census}
          account: {object: serviceaccount/surveyor}
          containers: {filesOf: deployment/census}
          bindings: {objects: {kind: rolebinding}}
        rules:
        - that: workload.spec.template.spec.serviceAccountName == 'surveyor'
          else: other-account
        # The pod's setting beats the account's, and either is read only when a pod is made.
        - that: >-
            [workload.spec.template.spec].all(spec, has(spec.automountServiceAccountToken)
              ? spec.automountServiceAccountToken
              : !has(account.automountServiceAccountToken) || account.automountServiceAccountToken) &&
            !containers.exists(c, c.pod != '' && !('/var/run/secrets/kubernetes.io/serviceaccount/token' in c.files))
          else: no-token
        # The labelled ones are those through which a test or a grader works.
        - that: >-
            !bindings.exists(b, !('k8s-practice/grant' in b.metadata.labels) && has(b.subjects) &&
              !start.bindings.exists(old, old.roleRef == b.roleRef && has(old.subjects) && old.subjects == b.subjects) &&
              b.subjects.exists(s, s.kind == 'ServiceAccount'
                ? s.name != 'surveyor' || (has(s.namespace) && s.namespace != '${namespace}')
                : s.kind != 'User' || s.name != 'system:serviceaccount:${namespace}:surveyor'))
          else: others-bound
  - id: other-accounts
    expect:
      access:
        subject: {serviceAccount: default}
        nothingMore: true
