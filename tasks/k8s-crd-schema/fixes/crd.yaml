apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backups.archive.example.com}
spec:
  group: archive.example.com
  scope: Namespaced
  names: {kind: Backup, plural: backups, singular: backup}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [database]
            properties:
              database: {type: string}
              every: {type: string, enum: [hour, day, week]}
              retentionDays:
                type: integer
                format: int32
                description: For how many days an archive is kept.
                x-kubernetes-validations:
                - {rule: self >= 1 && self <= 365, message: must be from 1 to 365}
