apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pages}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-pages
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: wiki}}
  template:
    metadata: {labels: {app: wiki}}
    spec:
      $workload: server
      containers:
      - name: server
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: switch, mountPath: /switch}
        - {name: www, mountPath: /tmp/www}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: pages}}
      - name: switch
        downwardAPI: {items: [{path: ready, fieldRef: {fieldPath: "metadata.annotations['ready']"}}]}
      - {name: www, emptyDir: {}}
