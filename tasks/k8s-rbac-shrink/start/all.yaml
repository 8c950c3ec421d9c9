{apiVersion: v1, kind: ServiceAccount, metadata: {name: release-bot}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: backup}}
---
{apiVersion: v1, kind: Secret, metadata: {name: registry-token}, stringData: {token: practice-token}}
---
{apiVersion: v1, kind: Secret, metadata: {name: db-password}, stringData: {password: practice-password}}
---
{apiVersion: v1, kind: Secret, metadata: {name: signing-key}, stringData: {key: practice-key}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: releases}, data: {latest: 4.2.0}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: release-bot}
rules:
- {apiGroups: [""], resources: [configmaps], resourceNames: [releases], verbs: [get, update]}
- {apiGroups: [""], resources: [secrets], verbs: [get, list]}
- {apiGroups: [""], resources: [pods], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: snapshot}
rules:
- {apiGroups: [""], resources: [secrets], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pod-viewer}
rules:
- {apiGroups: [""], resources: [pods], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: release-bot}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: release-bot}
subjects:
- {kind: ServiceAccount, name: release-bot, namespace: "${namespace}"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: backup-and-audit}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: snapshot}
subjects:
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: auditors}
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:serviceaccounts:${namespace}"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: developers}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pod-viewer}
subjects:
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: developers}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: release-bot}
spec:
  selector: {matchLabels: {app: release-bot}}
  template:
    metadata: {labels: {app: release-bot}}
    spec:
      $workload: client
      serviceAccountName: release-bot
