apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- ../../base
patches:
- path: size.yaml
  target:
    kind: Deployment
    name: web
configMapGenerator:
- name: web-settings
  behavior: merge
  literals:
  - CHECKOUT=express
  - PAYMENTS=live
generatorOptions:
  disableNameSuffixHash: true
