apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: support}
rules:
- {apiGroups: [""], resources: [pods], verbs: [get, list, watch]}
- {apiGroups: [""], resources: [pods/log], verbs: [get]}
- {apiGroups: [apps], resources: [deployments, deployments/scale], verbs: [get, list, watch]}
- {apiGroups: [apps], resources: [deployments/scale], resourceNames: [shop], verbs: [update, patch]}
