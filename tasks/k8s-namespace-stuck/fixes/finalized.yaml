apiVersion: v1
kind: Namespace
metadata: {name: "${other-namespace}"}
spec: {finalizers: []}
