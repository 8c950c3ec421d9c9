apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: footage}
spec:
  storageClassName: ${namespace}-local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recorder}
spec:
  replicas: 1
  selector: {matchLabels: {app: recorder}}
  template:
    metadata: {labels: {app: recorder}}
    spec:
      $workload: server
      nodeName: ${worker:2}
      containers:
      - name: server
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: switch, mountPath: /switch}
        - {name: www, mountPath: /tmp/www}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: footage}}
      - name: switch
        downwardAPI: {items: [{path: ready, fieldRef: {fieldPath: "metadata.annotations['ready']"}}]}
      - {name: www, emptyDir: {}}
