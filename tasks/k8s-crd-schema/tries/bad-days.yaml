apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: zero-days}
spec: {database: a, retentionDays: 0}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: minus-seven-days}
spec: {database: a, retentionDays: -7}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: days-366}
spec: {database: a, retentionDays: 366}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: days-as-text}
spec: {database: a, retentionDays: "30"}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: a-day-and-a-half}
spec: {database: a, retentionDays: 1.5}
