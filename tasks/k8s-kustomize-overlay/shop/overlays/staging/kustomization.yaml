apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: staging-
resources:
- ../../base
configMapGenerator:
- name: web-settings
  behavior: merge
  literals:
  - CHECKOUT=express
