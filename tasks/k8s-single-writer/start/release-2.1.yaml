apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  annotations: {kubernetes.io/change-cause: "release 2.1: sync more often"}
spec:
  replicas: 1
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger, release: "2.1"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: SYNC_EVERY, value: 1s}]
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: switch, mountPath: /switch}
        - {name: www, mountPath: /tmp/www}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: journal}}
      - name: switch
        downwardAPI: {items: [{path: ready, fieldRef: {fieldPath: "metadata.annotations['ready']"}}]}
      - {name: www, emptyDir: {}}
