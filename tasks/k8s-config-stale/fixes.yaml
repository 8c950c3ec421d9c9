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
    - name: scaled to zero and back
      run:
      - kubectl scale deploy pricing --replicas 0
      - wait: settled
      - kubectl scale deploy pricing --replicas 3
    wrong:
    - name: one pod deleted
      code: started-before-change
      run:
      - kubectl delete pod ${pod:deployment/pricing:1}
    - name: more replicas
      code: started-before-change
      run:
      - kubectl scale deploy pricing --replicas 5
    - name: a checksum on the Deployment, outside its template
      code: started-before-change
      run:
      - kubectl annotate deploy pricing checksum/rates=5f1c09
    - name: the pods annotated
      code: started-before-change
      run:
      - kubectl annotate pod -l app=pricing checksum/rates=5f1c09
    - name: the neighbour restarted instead
      code: started-before-change
      run:
      - kubectl rollout restart deploy receipts
    - name: restarted with the old rate, and the new one put back
      code: started-before-change
      run:
      - kubectl patch configmap rates -p '{"data":{"VAT_PERCENT":"19"}}'
      - kubectl rollout restart deploy pricing
      - kubectl rollout status deploy pricing
      - kubectl patch configmap rates -p '{"data":{"VAT_PERCENT":"21"}}'
    - name: the ConfigMap reverted
      code: rates-changed
      run:
      - kubectl patch configmap rates -p '{"data":{"VAT_PERCENT":"19"}}'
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
    - name: only the one key kept
      code: not-from-rates
      run:
      - kubectl patch deploy pricing -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":null,"env":[{"name":"VAT_PERCENT","value":null,"valueFrom":{"configMapKeyRef":{"name":"rates","key":"VAT_PERCENT"}}}]}]}}}}'
    - name: every Deployment restarted
      code: bystander-changed
      run:
      - kubectl rollout restart deploy pricing receipts
    - name: a new template while paused
      code: rollout-paused
      run:
      - kubectl rollout pause deploy pricing
      - kubectl patch deploy pricing -p '{"spec":{"template":{"metadata":{"annotations":{"checksum/rates":"5f1c09"}}}}}'
    - name: restarted with one replica
      code: too-few-replicas
      run:
      - kubectl rollout restart deploy pricing
      - kubectl scale deploy pricing --replicas 1
