apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: orders}
spec: {database: orders, every: hour, retentionDays: 30}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: invoices}
spec: {database: invoices, every: day, retentionDays: 365}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: sessions}
spec: {database: sessions, every: week}
