apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata: {name: shop}
spec:
  backend: {serviceName: web, servicePort: 80}
  rules:
  - host: shop.example.com
    http:
      paths:
      - path: /api
        backend: {serviceName: api, servicePort: http}
---
apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: invoices}
spec:
  schedule: 30 2 1 * *
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec:
          $workload: client
          restartPolicy: OnFailure
          containers:
          - {name: client, command: [echo, invoices sent]}
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: freeze}
spec:
  maxUnavailable: 0
  selector: {}
