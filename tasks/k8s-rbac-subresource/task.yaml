version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, cka-architecture]}
restricted: true
permissions:
# Nobody can grant a right that they lack, so solving it takes those that the Role gives, even on a misspelt resource.
- {resources: [pods, pods/log, pods/logs, deployments.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps/scale], verbs: [get, list, watch, update, patch]}
- resources: [roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/workloads.yaml
- apply: start/rights.yaml
- wait: settled
symptom: access-denied
guards: {}
steps:
- id: equip-support
  points: 10
  checks:
  - id: support
    expect:
      access:
        subject: {group: support}
        may:
        - {verbs: [get, list, watch], resources: [pods, deployments.apps]}
        - {verbs: [get], resources: [pods/log]}
        - {verbs: [patch], resources: [deployments.apps/scale], names: [shop]}
        mayAlso:
        - {verbs: [list, watch], resources: [pods/log]}
        - {verbs: [get, list, watch], resources: [pods/logs, deployments.apps/scale]}
        - {verbs: [update], resources: [deployments.apps/scale], names: [shop]}
        mayNot:
        - {verbs: [patch, update], resources: [deployments.apps, deployments.apps/scale]}
        - {verbs: [get, create], resources: [pods/exec]}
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
              b.subjects.exists(s, s.kind != 'Group' || s.name != 'support'))
          else: others-bound
