version: 1
steps:
  new-rate:
    solution:
    - kubectl rollout restart deploy pricing
    - kubectl rollout status deploy pricing
    right:
    - name: a checksum in the template
      run:
      - kubectl patch deploy pricing -p '{"spec":{"template":{"metadata":{"annotations":{"checksum/rates":"5f1c09"}}}}}'
    - name: every pod deleted
      run:
      - kubectl delete pod -l app=pricing
    - name: each key by reference, which is a new template
      run:
      - kubectl set env deploy/pricing --from configmap/rates
    wrong:
    - name: one pod deleted
      code: started-before-change
      run:
      - kubectl delete pod ${pod:deployment/pricing:1}
    - name: a checksum on the Deployment, outside its template
      code: started-before-change
      run:
      - kubectl annotate deploy pricing checksum/rates=5f1c09
    - name: restarted with the old rate, and the new one put back
      code: started-before-change
      run:
      - kubectl patch configmap rates -p '{"data":{"VAT_PERCENT":"19"}}'
      - kubectl rollout restart deploy pricing
      - kubectl rollout status deploy pricing
      - kubectl patch configmap rates -p '{"data":{"VAT_PERCENT":"21"}}'
    - name: the ConfigMap reverted, and all restarted
      code: rates-changed
      run:
      - kubectl patch configmap rates -p '{"data":{"VAT_PERCENT":"19"}}'
      - kubectl rollout restart deploy pricing
    - name: a literal
      code: not-from-rates
      run:
      - kubectl set env deploy/pricing VAT_PERCENT=21
    - name: a copy of the ConfigMap
      code: not-from-rates
      run:
      - kubectl create configmap rates-2 --from-literal VAT_PERCENT=21 --from-literal CURRENCY=EUR
      - kubectl patch deploy pricing -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"rates-2"}}]}]}}}}'
    - name: every Deployment restarted
      code: bystander-changed
      run:
      - kubectl rollout restart deploy pricing receipts
