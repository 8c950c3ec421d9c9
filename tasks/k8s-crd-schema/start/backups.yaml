apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: orders}
spec: {database: orders, every: hour}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: invoices}
spec: {database: invoices, every: day}
---
apiVersion: archive.example.com/v1
kind: Backup
metadata: {name: sessions}
spec: {database: sessions, every: week}
