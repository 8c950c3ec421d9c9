apiVersion: apps/v1
kind: Deployment
metadata: {name: notes}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: notes}}
  template:
    metadata: {labels: {app: notes}}
    spec:
      $workload: app
      securityContext: {fsGroup: 65534}
      containers:
      - name: app
        env: [{name: DATA_DIR, value: /var/lib/notes/db}]
        volumeMounts:
        - {name: state, mountPath: /var/lib/notes}
        - {name: data, mountPath: /var/lib/notes/data}
      volumes:
      - {name: state, emptyDir: {}}
      - {name: data, persistentVolumeClaim: {claimName: notes}}
