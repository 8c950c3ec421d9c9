apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: one-day}
spec: {database: a, every: hour, retentionDays: 1}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: ninety-days}
spec: {database: a, every: day, retentionDays: 90}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: a-year}
spec: {database: a, every: week, retentionDays: 365}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: no-retention}
spec: {database: a}
