resources: [../../base]
patches: [{path: size.yaml, target: {kind: Deployment}}]
configMapGenerator:
- {name: web-settings, behavior: merge, literals: [CHECKOUT=express, PAYMENTS=live]}
generatorOptions: {disableNameSuffixHash: false}
