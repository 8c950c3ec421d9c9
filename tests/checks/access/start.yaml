{apiVersion: v1, kind: ServiceAccount, metadata: {name: agent}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: agent, namespace: "${other-namespace}"}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: support}
rules:
- {apiGroups: [""], resources: [pods/log], verbs: [get]}
- {apiGroups: [apps], resources: [deployments/scale], resourceNames: [web], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: support}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: support}
subjects:
- {kind: ServiceAccount, name: agent}
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: support}
