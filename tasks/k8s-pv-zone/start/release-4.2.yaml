apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  annotations: {kubernetes.io/change-cause: "release 4.2: more results, and closer to the shop"}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search, release: "4.2"}}
    spec:
      $workload: server
      nodeSelector: {topology.kubernetes.io/zone: zone-c}
      containers:
      - name: server
        env: [{name: MAX_RESULTS, value: "50"}]
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: switch, mountPath: /switch}
        - {name: www, mountPath: /tmp/www}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: index}}
      - name: switch
        downwardAPI: {items: [{path: ready, fieldRef: {fieldPath: "metadata.annotations['ready']"}}]}
      - {name: www, emptyDir: {}}
