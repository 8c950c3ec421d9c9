version: 1
steps:
  accept-field:
    solution:
    - &declare >-
      kubectl patch crd backups.archive.example.com --type=json -p
      '[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/retentionDays","value":{"type":"integer","minimum":1,"maximum":365}}]'
    right:
    - {name: a rule in CEL, run: [kubectl apply -f fixes/crd.yaml]}
    - name: exclusive bounds
      run:
      - >-
        kubectl patch crd backups.archive.example.com --type=json -p
        '[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/retentionDays","value":{"type":"integer","minimum":0,"exclusiveMinimum":true,"maximum":366,"exclusiveMaximum":true}}]'
    wrong:
    - name: unknown fields preserved
      code: anything-stored
      run:
      - >-
        kubectl patch crd backups.archive.example.com --type=json -p
        '[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/x-kubernetes-preserve-unknown-fields","value":true}]'
    - name: the definition deleted and made again
      code: backup-lost
      run:
      - kubectl delete crd backups.archive.example.com
      - kubectl create -f fixes/crd.yaml
      - kubectl wait --for condition=established crd/backups.archive.example.com
    - name: any number
      code: not-refused
      run:
      - >-
        kubectl patch crd backups.archive.example.com --type=json -p
        '[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/retentionDays","value":{"type":"number","minimum":1,"maximum":365}}]'
    - name: a default
      code: has-default
      run:
      - >-
        kubectl patch crd backups.archive.example.com --type=json -p
        '[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/retentionDays","value":{"type":"integer","minimum":1,"maximum":365,"default":30}}]'
    - name: the field made required
      code: not-admitted
      run:
      - *declare
      - >-
        kubectl patch crd backups.archive.example.com --type=json -p
        '[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/required/-","value":"retentionDays"}]'
    - name: an old field's type loosened
      code: not-refused
      run:
      - *declare
      - >-
        kubectl patch crd backups.archive.example.com --type=json -p
        '[{"op":"replace","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/database","value":{"x-kubernetes-int-or-string":true}}]'
  store-values:
    solution: [kubectl apply -f backups.yaml]
    right:
    - name: each one patched
      run:
      - &orders kubectl patch backups.archive.example.com orders --type=merge -p '{"spec":{"retentionDays":30}}'
      - kubectl patch backups.archive.example.com invoices --type=merge -p '{"spec":{"retentionDays":365}}'
    - {name: replaced, run: [kubectl replace -f backups.yaml]}
    wrong:
    - name: an annotation
      code: value-missing
      run: [*orders, "kubectl annotate backups.archive.example.com invoices retentionDays=365"]
    - {name: deleted and made again, code: backup-lost, run: [kubectl replace --force -f backups.yaml]}
