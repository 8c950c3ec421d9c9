apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: "${namespace}-meshlet"
  labels: {app.kubernetes.io/part-of: meshlet}
webhooks:
- name: inject.meshlet.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 2
  clientConfig: {service: {name: meshlet, namespace: "${namespace}", path: /inject}}
  namespaceSelector:
    matchLabels: {kubernetes.io/metadata.name: "${namespace}", platform.example.com/checks: enabled}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: "${namespace}-meshlet"
  labels: {app.kubernetes.io/part-of: meshlet}
webhooks:
- name: verify.meshlet.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 2
  clientConfig: {service: {name: meshlet, namespace: "${namespace}", path: /verify}}
  namespaceSelector:
    matchLabels: {kubernetes.io/metadata.name: "${namespace}", platform.example.com/checks: enabled}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
