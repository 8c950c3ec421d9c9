apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: journal}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOncePod]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-journal
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  annotations: {kubernetes.io/change-cause: "release 2.0: the journal on a disk"}
spec:
  replicas: 1
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger, release: "2.0"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: SYNC_EVERY, value: 5s}]
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: switch, mountPath: /switch}
        - {name: www, mountPath: /tmp/www}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: journal}}
      - name: switch
        downwardAPI: {items: [{path: ready, fieldRef: {fieldPath: "metadata.annotations['ready']"}}]}
      - {name: www, emptyDir: {}}
