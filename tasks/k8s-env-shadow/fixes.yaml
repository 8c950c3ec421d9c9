version: 1
steps:
  new-database:
    solution:
    - &mend kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_HOST","$patch":"delete"}],"envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]},{"name":"mailer","envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]}]}}}}'
    right:
    - name: the one key by reference
      run:
      - &by-key kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"checkout-config","key":"DB_HOST"}}}]},{"name":"mailer","env":[{"name":"DB_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"checkout-config","key":"DB_HOST"}}}]}]}}}}'
    - name: a prefixed copy, and a variable that names it
      run:
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"checkout-config"}},{"configMapRef":{"name":"platform-defaults"}},{"prefix":"OWN_","configMapRef":{"name":"checkout-config"}}],"env":[{"name":"DB_HOST","value":"$(OWN_DB_HOST)"}]},{"name":"mailer","envFrom":[{"configMapRef":{"name":"checkout-config"}},{"configMapRef":{"name":"platform-defaults"}},{"prefix":"OWN_","configMapRef":{"name":"checkout-config"}}],"env":[{"name":"DB_HOST","value":"$(OWN_DB_HOST)"}]}]}}}}'
    - name: in two rollouts, with another replica
      run:
      - kubectl set env deploy/checkout DB_HOST-
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]},{"name":"mailer","envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]}]}}}}'
      - kubectl scale deploy checkout --replicas 3
    wrong:
    - name: only restarted
      code: wrong-value
      run:
      - kubectl rollout restart deploy checkout
    - name: only the literal removed
      code: wrong-value
      run:
      - kubectl set env deploy/checkout DB_HOST-
    - name: only the order changed
      code: wrong-value
      run:
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]},{"name":"mailer","envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]}]}}}}'
    - name: only the first container
      code: wrong-value
      run:
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_HOST","$patch":"delete"}],"envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]}]}}}}'
    - name: an optional key that is not there
      code: wrong-value
      run:
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"checkout-config","key":"DB_HOSTNAME","optional":true}}}]},{"name":"mailer","env":[{"name":"DB_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"checkout-config","key":"DB_HOSTNAME","optional":true}}}]}]}}}}'
    - name: the literal corrected
      code: wrong-source
      run:
      - kubectl set env deploy/checkout DB_HOST=orders-db.example.com
    - name: the shared value changed
      code: wrong-source
      run:
      - kubectl patch configmap platform-defaults -p '{"data":{"DB_HOST":"orders-db.example.com"}}'
      - kubectl set env deploy/checkout DB_HOST-
    - name: the shared key removed
      code: bystander-changed
      run:
      - kubectl patch configmap platform-defaults -p '{"data":{"DB_HOST":null}}'
      - kubectl set env deploy/checkout DB_HOST-
    - name: the shared source dropped
      code: shared-setting-lost
      run:
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_HOST","$patch":"delete"}],"envFrom":[{"configMapRef":{"name":"checkout-config"}}]},{"name":"mailer","envFrom":[{"configMapRef":{"name":"checkout-config"}}]}]}}}}'
    - name: its own source dropped for one key
      code: own-setting-lost
      run:
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"platform-defaults"}}]},{"name":"mailer","envFrom":[{"configMapRef":{"name":"platform-defaults"}}]}]}}}}'
      - *by-key
    - name: the ConfigMap given the old address
      code: bystander-changed
      run:
      - kubectl patch configmap checkout-config -p '{"data":{"DB_HOST":"main-db.example.com"}}'
      - *mend
    - name: pods started with another address
      code: started-before-change
      run:
      - kubectl patch configmap checkout-config -p '{"data":{"DB_HOST":"main-db.example.com"}}'
      - *mend
      - kubectl rollout status deploy checkout
      - kubectl patch configmap checkout-config -p '{"data":{"DB_HOST":"orders-db.example.com"}}'
    - name: the second container removed
      code: program-changed
      run:
      - kubectl patch deploy checkout -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_HOST","$patch":"delete"}],"envFrom":[{"configMapRef":{"name":"platform-defaults"}},{"configMapRef":{"name":"checkout-config"}}]},{"name":"mailer","$patch":"delete"}]}}}}'
    - name: mended while paused
      code: rollout-paused
      run:
      - kubectl rollout pause deploy checkout
      - *mend
    - name: scaled to zero
      code: too-few-replicas
      run:
      - *mend
      - kubectl scale deploy checkout --replicas 0
