apiVersion: v1
kind: Secret
metadata: {name: db-account}
data:
  username: c2hvcF9hcHA=
  password: ZmVybi1DYW5hbC0xMTgw
---
apiVersion: v1
kind: Secret
metadata: {name: orders-login}
data:
  username: c2hvcF9hcHA=
  password: ZmVybi1DYW5hbC0xMTgw
---
apiVersion: v1
kind: Secret
metadata: {name: exports-login}
data:
  username: c2hvcF9hcHA=
  password: ZmVybi1DYW5hbC0xMTgw
---
apiVersion: v1
kind: Secret
metadata: {name: webhook-signing}
data:
  key.txt: c2FtcGxlLXNpZ25pbmcta2V5LW9uZQpzYW1wbGUtc2lnbmluZy1rZXktdHdvCg==
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
  annotations: {kubernetes.io/change-cause: "first install"}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      $workload: server
      containers:
      - name: server
        env:
        - {name: AUTH_METHOD, value: password}
        - {name: ACCOUNT_NAME, valueFrom: {secretKeyRef: {name: db-account, key: username}}}
        - {name: ACCOUNT_PASSWORD, valueFrom: {secretKeyRef: {name: db-account, key: password}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  annotations: {kubernetes.io/change-cause: "release 2.8: order notes"}
spec:
  replicas: 2
  strategy: {rollingUpdate: {maxSurge: 100%}}
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      $workload: server
      containers:
      - name: server
        env:
        - {name: DB_USER, valueFrom: {secretKeyRef: {name: orders-login, key: username}}}
        - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: orders-login, key: password}}}
        readinessProbe: {initialDelaySeconds: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: exports
  annotations: {kubernetes.io/change-cause: "release 1.3: CSV exports"}
spec:
  replicas: 1
  selector: {matchLabels: {app: exports}}
  template:
    metadata: {labels: {app: exports}}
    spec:
      $workload: server
      containers:
      - name: server
        env:
        - {name: DB_USER, valueFrom: {secretKeyRef: {name: exports-login, key: username}}}
        - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: exports-login, key: password}}}
        readinessProbe: {initialDelaySeconds: 2}
