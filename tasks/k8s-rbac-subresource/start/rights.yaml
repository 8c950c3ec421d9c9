apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: support
  annotations: {kubernetes.io/change-cause: "a Role of its own for support, in place of the ClusterRole edit"}
rules:
- {apiGroups: [""], resources: [pods, pods/logs], verbs: [get, list, watch]}
- {apiGroups: [apps], resources: [deployments], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: support}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: support}
subjects:
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: support}
