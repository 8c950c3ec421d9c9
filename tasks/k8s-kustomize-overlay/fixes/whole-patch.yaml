resources: [../../base]
patches: [{path: whole.yaml}]
configMapGenerator:
- {name: web-settings, behavior: merge, literals: [CHECKOUT=express, PAYMENTS=live]}
