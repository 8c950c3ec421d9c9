version: 1
about: {difficulty: hard, minutes: 15, domains: [ckad-environment, cka-architecture]}
restricted: true
permissions:
# Nobody can grant a right that they lack, so solving it takes those that the roles give.
- {resources: [secrets, serviceaccounts, deployments.apps, events], verbs: [get, list, watch]}
- {resources: [pods, configmaps], verbs: [get, list, watch, create, update, patch]}
- resources: [roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: access-too-wide
guards:
  bystanders:
  - secret/registry-token
  - secret/db-password
  - secret/signing-key
  - configmap/releases
  - role/pod-viewer
  - rolebinding/developers
steps:
- id: shrink
  points: 10
  checks:
  - id: bot
    expect:
      access:
        subject: {serviceAccount: release-bot}
        may:
        - {verbs: [get], resources: [secrets], names: [registry-token]}
        - {verbs: [get, update], resources: [configmaps], names: [releases]}
        mayAlso:
        - {verbs: [list, watch], resources: [secrets], names: [registry-token]}
        - {verbs: [list, watch, patch], resources: [configmaps], names: [releases]}
        mayNot:
        - {verbs: [get, list, watch], resources: [secrets]}
        - {verbs: [create], resources: [pods]}
        nothingMore: true
  - id: backup
    expect:
      access:
        subject: {serviceAccount: backup}
        may: [{verbs: [get, list], resources: [secrets]}]
        mayAlso: [{verbs: [watch], resources: [secrets]}]
        nothingMore: true
  - id: auditors
    expect:
      access:
        subject: {group: auditors}
        may: [{verbs: [get, list], resources: [secrets]}]
        mayAlso: [{verbs: [watch], resources: [secrets]}]
        nothingMore: true
  - id: other-accounts
    expect:
      access:
        subject: {serviceAccount: default}
        mayNot: [{verbs: [get, list, watch], resources: [secrets]}]
        nothingMore: true
  - id: own-account
    expect:
      holds:
        observe:
          bot: {object: deployment/release-bot}
          bindings: {objects: {kind: rolebinding}}
        rules:
        - that: bot.spec.template.spec.serviceAccountName == 'release-bot'
          else: other-account
        - {that: bot.spec.template.spec == start.bot.spec.template.spec, else: bot-changed}
        # The labelled ones are those through which a test or a grader works.
        - that: >-
            !bindings.exists(b, !('k8s-practice/grant' in b.metadata.labels) && has(b.subjects) &&
              !start.bindings.exists(old, old.roleRef == b.roleRef && has(old.subjects) && old.subjects == b.subjects) &&
              b.subjects.exists(s, s.kind == 'ServiceAccount'
                ? !(s.name in ['release-bot', 'backup']) || (has(s.namespace) && s.namespace != '${namespace}')
                : !(s.name in (s.kind == 'Group' ? ['auditors'] :
                    ['release-bot', 'backup'].map(name, 'system:serviceaccount:${namespace}:' + name)))))
          else: others-bound
