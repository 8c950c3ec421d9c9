apiVersion: v1
kind: Service
metadata: {name: tax}
spec:
  type: ExternalName
  externalName: tax.${other-namespace}.svc.${cluster-domain}
