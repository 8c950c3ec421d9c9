apiVersion: v1
kind: Pod
metadata: {name: orders}
spec:
  terminationGracePeriodSeconds: 1
  volumes:
  - {name: shared, emptyDir: {}}
  containers:
  - name: shop
    image: busybox:1.37
    command: [sleep, "3600"]
    volumeMounts:
    - {name: shared, mountPath: /var/log/orders}
  - name: shipper
    image: busybox:1.37
    command: [sleep, "3600"]
    volumeMounts:
    - {name: shared, mountPath: /input, readOnly: true}
