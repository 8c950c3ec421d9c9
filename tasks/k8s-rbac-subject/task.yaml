version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, cka-architecture]}
restricted: true
needs: {otherNamespace: monitoring}
permissions:
# Nobody can grant a right that they lack, so solving it takes those that the roles give.
- resources: [pods, services, endpointslices.discovery.k8s.io, serviceaccounts, deployments.apps, events]
  verbs: [get, list, watch]
- resources: [roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/workloads.yaml
- apply: start/rights.yaml
- wait: settled
symptom: access-denied
guards:
  bystanders: [role/pod-viewer, rolebinding/developers]
steps:
- id: let-it-discover
  points: 10
  checks:
  - id: collector
    inOtherNamespace: true
    expect:
      access:
        subject: {serviceAccount: collector}
        may:
        - {verbs: [get, list, watch], resources: [pods, services, endpointslices.discovery.k8s.io], in: namespace}
        nothingMore: true
  - id: namesake
    expect:
      access:
        subject: {serviceAccount: collector}
        mayNot: [{verbs: [get, list, watch], resources: [pods]}]
        nothingMore: true
  - id: other-accounts
    inOtherNamespace: true
    expect:
      access:
        subject: {serviceAccount: default}
        nothingMore: true
  - id: nobody-else
    expect:
      holds:
        observe:
          bindings: {objects: {kind: rolebinding}}
          archive: {object: deployment/archive}
        rules:
        # The labelled ones are those through which a test or a grader works.
        - &nobody-else
          that: >-
            !bindings.exists(b, !('k8s-practice/grant' in b.metadata.labels) && has(b.subjects) &&
              !start.bindings.exists(old, old.roleRef == b.roleRef && has(old.subjects) && old.subjects == b.subjects) &&
              b.subjects.exists(s, s.kind == 'ServiceAccount'
                ? s.name != 'collector' || !has(s.namespace) || s.namespace != '${other-namespace}'
                : s.name != 'system:serviceaccount:${other-namespace}:collector'))
          else: others-bound
        - that: archive.spec.template.spec.serviceAccountName == 'collector'
          else: other-account
          with: {name: archive.metadata.name}
  - id: own-account
    inOtherNamespace: true
    expect:
      holds:
        observe:
          collector: {object: deployment/collector}
          bindings: {objects: {kind: rolebinding}}
        rules:
        - *nobody-else
        - that: collector.spec.template.spec.serviceAccountName == 'collector'
          else: other-account
          with: {name: collector.metadata.name}
  # Others may share the cluster, so a ClusterRoleBinding counts only if it names an account of this task.
  - id: nothing-cluster-wide
    expect:
      holds:
        observe:
          wide: {objects: {kind: clusterrolebinding}}
        rules:
        - that: >-
            !wide.exists(b, !('k8s-practice/grant' in b.metadata.labels) && has(b.subjects) && b.subjects.exists(s,
              ['${namespace}', '${other-namespace}'].exists(own, has(s.namespace) && s.namespace == own ||
                s.name == 'system:serviceaccounts:' + own || s.name.startsWith('system:serviceaccount:' + own + ':'))))
          else: bound-everywhere
          with:
            names: >-
              wide.filter(b, !('k8s-practice/grant' in b.metadata.labels) && has(b.subjects) && b.subjects.exists(s,
                ['${namespace}', '${other-namespace}'].exists(own, has(s.namespace) && s.namespace == own ||
                  s.name == 'system:serviceaccounts:' + own || s.name.startsWith('system:serviceaccount:' + own + ':'))))
              .map(b, b.metadata.name)
