apiVersion: apps/v1
kind: StatefulSet
metadata: {name: importer}
spec:
  replicas: 1
  selector: {matchLabels: {app: importer}}
  serviceName: importer
  template:
    metadata:
      labels: {app: importer}
      annotations: {example.com/session: s4f1c09ab}
    spec:
      $workload: app
      securityContext: {runAsGroup: 65534}
      containers:
      - name: app
        env: [{name: DATA_DIR, value: /var/lib/importer}]
        volumeMounts: [{name: work, mountPath: /var/lib/importer}]
      volumes: [{name: work, emptyDir: {}}]
