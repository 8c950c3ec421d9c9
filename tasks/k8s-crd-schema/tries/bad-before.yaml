apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: no-database}
spec: {every: day}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: every-minute}
spec: {database: a, every: minute}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: database-as-number}
spec: {database: 5, every: day}
