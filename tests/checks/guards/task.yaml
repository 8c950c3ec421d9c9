version: 1
permissions:
- {resources: [configmaps, deployments.apps, deployments.apps/scale, resourcequotas], verbs: [get, create, patch, delete]}
start:
- apply: start.yaml
- wait: settled
guards:
  lift: {deployment/spare: [exists, replicas]}
  bystanders: [cm/shared]
steps:
- id: open
  points: 1
  checks:
  - id: mode
    expect:
      field: {object: cm/settings, path: data.mode, is: {equals: open}}
