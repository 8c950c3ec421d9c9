apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbs
  annotations: {kubernetes.io/change-cause: "release 5.3: hardening after the audit"}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: thumbs}}
  template:
    metadata: {labels: {app: thumbs}}
    spec:
      $workload: app
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      containers:
      - name: app
        env: [{name: DATA_DIR, value: /var/lib/thumbs}]
        securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
