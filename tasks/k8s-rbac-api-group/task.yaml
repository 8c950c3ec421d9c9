version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-environment, cka-architecture]}
restricted: true
permissions:
- {resources: [pods, serviceaccounts, events], verbs: [get, list, watch]}
# Nobody can grant a right that they lack, so solving it takes those that the Role gives.
- {resources: [deployments.apps], verbs: [get, list, watch, update, patch]}
# That goes for a rule that opens nothing too, and an honest fix may leave one.
- {resources: [deployments], verbs: [get, list, watch, update, patch]}
- {resources: [pods.apps], verbs: [get, list, watch]}
- resources: [roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/workloads.yaml
- apply: start/rights.yaml
- wait: settled
symptom: access-denied
guards:
  bystanders: [role/viewer, rolebinding/developers]
steps:
- id: let-it-release
  points: 10
  checks:
  - id: deployer
    expect:
      access:
        subject: {serviceAccount: deployer}
        may:
        - {verbs: [get, list, watch], resources: [deployments.apps, pods]}
        - {verbs: [patch], resources: [deployments.apps], names: [shop]}
        mayAlso:
        - {verbs: [update], resources: [deployments.apps], names: [shop]}
        mayNot:
        - {verbs: [patch, update, delete], resources: [deployments.apps]}
        - {verbs: [get, list], resources: [secrets]}
        nothingMore: true
  - id: other-accounts
    expect:
      access:
        subject: {serviceAccount: default}
        nothingMore: true
  - id: nobody-else
    expect:
      holds:
        observe:
          bindings: {objects: {kind: rolebinding}}
        rules:
        # The labelled ones are those through which a test or a grader works.
        - that: >-
            !bindings.exists(b, !('k8s-practice/grant' in b.metadata.labels) && has(b.subjects) &&
              !start.bindings.exists(old, old.roleRef == b.roleRef && has(old.subjects) && old.subjects == b.subjects) &&
              b.subjects.exists(s, s.kind == 'ServiceAccount'
                ? s.name != 'deployer' || (has(s.namespace) && s.namespace != '${namespace}')
                : s.name != 'system:serviceaccount:${namespace}:deployer'))
          else: others-bound
