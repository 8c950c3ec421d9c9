resources: [../../base]
replicas: [{name: web, count: 3}]
patches:
- patch: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec: {template: {spec: {containers: [{name: server, resources: {limits: {memory: 134217728}}}]}}}
configMapGenerator:
- {name: web-settings, behavior: merge, literals: [CHECKOUT=express, PAYMENTS=live]}
