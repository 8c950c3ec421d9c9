apiVersion: apps/v1
kind: Deployment
metadata: {name: cart}
spec:
  replicas: 1
  selector: {matchLabels: {app: cart, tier: web}}
  template:
    metadata: {labels: {app: cart, tier: web}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: cart}
spec:
  selector: {app: cart}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: payments}
spec:
  replicas: 1
  selector: {matchLabels: {app: payments, tier: web}}
  template:
    metadata: {labels: {app: payments, tier: web}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: payments}
spec:
  selector: {app: payments}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock}
spec:
  replicas: 1
  selector: {matchLabels: {app: stock, tier: web}}
  template:
    metadata: {labels: {app: stock, tier: web}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: stock}
spec:
  selector: {app: stock}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mailer}
spec:
  replicas: 1
  selector: {matchLabels: {app: mailer, tier: batch}}
  template:
    metadata: {labels: {app: mailer, tier: batch}}
    spec: {$workload: client}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: sessions}
spec:
  replicas: 1
  serviceName: sessions
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: sessions}}
  template:
    metadata: {labels: {app: sessions}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: sessions}
spec:
  selector: {app: sessions}
  ports: [{name: http, port: 8080}]
  clusterIP: None
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tax, namespace: "${other-namespace}"}
spec:
  replicas: 1
  selector: {matchLabels: {app: tax}}
  template:
    metadata: {labels: {app: tax}}
    spec: {$workload: server}
---
apiVersion: v1
kind: Service
metadata: {name: tax, namespace: "${other-namespace}"}
spec:
  selector: {app: tax}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: Pod
metadata: {name: client}
spec: {$workload: client}
