{apiVersion: v1, kind: ServiceAccount, metadata: {name: surveyor}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: surveyor}
rules:
- {apiGroups: [apps], resources: [deployments], verbs: [get, list]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [inventory], verbs: [get, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: surveyor}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: surveyor}
subjects: [{kind: ServiceAccount, name: surveyor}]
