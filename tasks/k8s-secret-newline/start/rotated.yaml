apiVersion: v1
kind: Secret
metadata: {name: db-account}
data:
  username: c2hvcF9hcHA=
  password: cGx1bS1PcmJpdC03Mzky
---
apiVersion: v1
kind: Secret
metadata: {name: orders-login}
data:
  username: c2hvcF9hcHA=
  password: cGx1bS1PcmJpdC03MzkyCg==
---
apiVersion: v1
kind: Secret
metadata: {name: exports-login}
data:
  username: c2hvcF9hcHA=
  password: Y0d4MWJTMVBjbUpwZEMwM016a3k=
