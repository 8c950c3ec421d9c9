version: 1
steps:
  replace-password:
    solution:
    - &cause kubectl annotate deploy invoices --overwrite 'kubernetes.io/change-cause=password from a Secret'
    - &mend kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":null,"valueFrom":{"secretKeyRef":{"name":"db-passwords","key":"INVOICES"}}}]}]}}}}'
    - &runbook kubectl patch configmap invoices-runbook -p '{"data":{"connect":"psql -W postgres://invoices@db.example.com/invoices"}}'
    - kubectl rollout status deploy invoices
    right:
    - name: a Secret of its own, taken whole, and the copies removed afterwards
      run:
      - kubectl create secret generic invoices-db --from-literal DB_PASSWORD=cedar+9026+meadow
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","$patch":"delete"}],"envFrom":[{"secretRef":{"name":"invoices-db"}}]}]}}}}'
      - kubectl rollout status deploy invoices
      - kubectl annotate deploy invoices kubernetes.io/change-cause-
      - kubectl patch configmap invoices-runbook -p '{"data":{"connect":null}}'
    - name: from manifests
      run:
      - apply: fixes/invoices.yaml
    - name: the one key as a file too
      run:
      - *cause
      - *runbook
      - *mend
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"volumes":[{"name":"db","secret":{"secretName":"db-passwords","items":[{"key":"INVOICES","path":"password"}]}}],"containers":[{"name":"server","volumeMounts":[{"name":"db","mountPath":"/etc/db"}]}]}}}}'
    wrong:
    - name: a Secret added, and the literal kept
      code: old-password-in-use
      run:
      - *cause
      - *runbook
      - kubectl create secret generic invoices-db --from-literal DB_PASSWORD=cedar+9026+meadow
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"secretRef":{"name":"invoices-db"}}]}]}}}}'
    - name: the leaked value moved into a Secret
      code: old-password-in-use
      run:
      - *cause
      - *runbook
      - kubectl create secret generic invoices-db --from-literal password=tulip+4471+harbor
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":null,"valueFrom":{"secretKeyRef":{"name":"invoices-db","key":"password"}}}]}]}}}}'
    - name: the administrator's password
      code: wrong-password
      run:
      - *cause
      - *runbook
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":null,"valueFrom":{"secretKeyRef":{"name":"db-passwords","key":"ADMIN"}}}]}]}}}}'
    - name: the new password as a literal
      code: not-from-secret
      run:
      - *cause
      - *runbook
      - kubectl set env deploy/invoices DB_PASSWORD=cedar+9026+meadow
    - name: the user dropped
      code: wrong-user
      run:
      - *cause
      - *runbook
      - *mend
      - kubectl set env deploy/invoices DB_USER-
    - name: the shared Secret imported whole
      code: foreign-passwords
      run:
      - *cause
      - *runbook
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"secretRef":{"name":"db-passwords"}}],"env":[{"name":"DB_PASSWORD","value":"$(INVOICES)"}]}]}}}}'
    - name: the shared Secret mounted whole
      code: foreign-passwords
      run:
      - *cause
      - *runbook
      - *mend
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"volumes":[{"name":"db","secret":{"secretName":"db-passwords"}}],"containers":[{"name":"server","volumeMounts":[{"name":"db","mountPath":"/etc/db"}]}]}}}}'
    - name: the literal kept under another name
      code: old-password-in-template
      run:
      - *cause
      - *runbook
      - *mend
      - kubectl set env deploy/invoices DB_PASSWORD_OLD=tulip+4471+harbor
    - name: the annotation overlooked
      code: old-password-in-annotation
      run:
      - *mend
      - *runbook
    - name: the old password left among other bytes
      code: old-password-in-configmap
      run:
      - *cause
      - *mend
      - *runbook
      - kubectl patch configmap invoices-runbook -p '{"binaryData":{"dump":"/3R1bGlwKzQ0NzEraGFyYm9y/w=="}}'
    - name: the runbook overlooked
      code: old-password-in-configmap
      run:
      - *cause
      - *mend
    - name: the new password in the annotation
      code: new-password-in-deployment
      run:
      - *runbook
      - *mend
      - kubectl annotate deploy invoices --overwrite 'kubernetes.io/change-cause=password is now cedar+9026+meadow'
    - name: the new password in the runbook
      code: new-password-in-configmap
      run:
      - *cause
      - *mend
      - kubectl patch configmap invoices-runbook -p '{"data":{"connect":"psql postgres://invoices:cedar+9026+meadow@db.example.com/invoices"}}'
    - name: the new password tried as a literal first
      code: new-password-in-history
      run:
      - *cause
      - *runbook
      - kubectl set env deploy/invoices DB_PASSWORD=cedar+9026+meadow
      - kubectl rollout status deploy invoices
      - *mend
    - name: the runbook emptied
      code: runbook-damaged
      run:
      - *cause
      - *mend
      - kubectl patch configmap invoices-runbook --type=merge -p '{"data":null}'
