apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: "${namespace}"}
spec: {controller: traefik.io/ingress-controller}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: traefik}
---
# Traefik serves no IngressClass until it has listed the Nodes too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: "${namespace}-traefik"}
rules:
- {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
- {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: "${namespace}-traefik"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "${namespace}-traefik"}
subjects: [{kind: ServiceAccount, name: traefik, namespace: "${namespace}"}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: traefik}
rules:
- {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
- {apiGroups: [""], resources: [services, secrets], verbs: [list, watch]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: traefik}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: traefik}
subjects: [{kind: ServiceAccount, name: traefik, namespace: "${namespace}"}]
---
apiVersion: v1
kind: Service
metadata: {name: traefik}
spec:
  selector: {app: traefik}
  ports: [{name: web, port: 80, targetPort: web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: traefik}
spec:
  replicas: 1
  selector: {matchLabels: {app: traefik}}
  template:
    metadata: {labels: {app: traefik}}
    spec:
      serviceAccountName: traefik
      # Traefik would take the variables of Service traefik for settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 1
      securityContext: {runAsNonRoot: true, runAsUser: 65534, seccompProfile: {type: RuntimeDefault}}
      containers:
      - name: traefik
        image: traefik:v3.7.1
        command: [traefik]
        args:
        - --global.checknewversion=false
        - --global.sendanonymoususage=false
        - --entrypoints.web.address=:8000
        - --entrypoints.web.asdefault=true
        - --entrypoints.traefik.address=:8080
        - --ping=true
        - --log.nocolor=true
        - --providers.providersthrottleduration=100ms
        - --providers.kubernetesingress.namespaces=${namespace}
        - --providers.kubernetesingress.ingressclass=${namespace}
        - --providers.kubernetesingress.strictprefixmatching=true
        ports: [{name: web, containerPort: 8000}, {name: ping, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /ping, port: ping}, periodSeconds: 1, timeoutSeconds: 3, failureThreshold: 10}
        securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, readOnlyRootFilesystem: true}
