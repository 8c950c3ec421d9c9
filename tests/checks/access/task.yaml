version: 1
needs: {otherNamespace: ops}
permissions:
- {resources: [pods/log, deployments.apps/scale, deployments/scale], verbs: [get, patch]}
- {resources: [roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io], verbs: [get, create, patch]}
start:
- apply: start.yaml
symptom: access-denied
steps:
- id: grant
  points: 1
  checks:
  - id: agent
    inOtherNamespace: true
    expect:
      access:
        subject: {serviceAccount: agent}
        may:
        - {verbs: [get], resources: [pods/log], in: namespace}
        - {verbs: [patch], resources: [deployments.apps/scale], names: [web], in: namespace}
        nothingMore: true
  - id: ann
    expect:
      access:
        subject: {user: ann}
        groups: [support]
        may: [{verbs: [get], resources: [/version]}]
        mayNot:
        - {verbs: ["*"], resources: [secrets, statefulsets.apps/scale]}
        - {verbs: [list], resources: [nodes], in: cluster}
        - {verbs: [get], resources: [/metrics]}
