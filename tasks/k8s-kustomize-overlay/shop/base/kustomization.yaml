apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- deployment.yaml
- service.yaml
configMapGenerator:
- name: web-settings
  literals:
  - CURRENCY=EUR
  - CHECKOUT=classic
  - PAYMENTS=test
