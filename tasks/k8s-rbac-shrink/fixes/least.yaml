apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: release-bot}
rules:
- {apiGroups: [""], resources: [configmaps], resourceNames: [releases], verbs: [get, list, watch, update, patch]}
- {apiGroups: [""], resources: [secrets], resourceNames: [registry-token], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: backup-and-audit}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: snapshot}
subjects:
- {apiGroup: rbac.authorization.k8s.io, kind: User, name: "system:serviceaccount:${namespace}:backup"}
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: auditors}
