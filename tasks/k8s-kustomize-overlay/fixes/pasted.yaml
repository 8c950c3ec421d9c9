resources: [rendered.yaml]
configMapGenerator:
- {name: web-settings, literals: [CURRENCY=EUR, CHECKOUT=express, PAYMENTS=live]}
