apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: index}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
  volumeName: ${namespace}-disk-1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  annotations: {kubernetes.io/change-cause: "release 4.1: synonyms"}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search, release: "4.1"}}
    spec:
      $workload: server
      containers:
      - name: server
        env: [{name: MAX_RESULTS, value: "20"}]
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: switch, mountPath: /switch}
        - {name: www, mountPath: /tmp/www}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: index}}
      - name: switch
        downwardAPI: {items: [{path: ready, fieldRef: {fieldPath: "metadata.annotations['ready']"}}]}
      - {name: www, emptyDir: {}}
