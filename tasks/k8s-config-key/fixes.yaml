version: 1
steps:
  finish-release:
    solution:
    - &mend kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"RELAY_HOST"}}},{"name":"SMTP_PORT","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"RELAY_PORT"}}}]}]}}}}'
    - kubectl rollout status deploy signup
    right:
    - name: the whole ConfigMap, and variables that name its keys
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"mail"}}],"env":[{"name":"SMTP_HOST","value":"$(RELAY_HOST)","valueFrom":null},{"name":"SMTP_PORT","value":"$(RELAY_PORT)","valueFrom":null}]}]}}}}'
    - name: taken back, and released again from a manifest
      run:
      - kubectl rollout undo deploy signup
      - apply: fixes/signup.yaml
    - name: one key at a time, with another replica
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"RELAY_HOST"}}}]}]}}}}'
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_PORT","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"RELAY_PORT"}}}]}]}}}}'
      - kubectl scale deploy signup --replicas 3
    wrong:
    - name: only restarted
      code: pod-not-started
      run:
      - kubectl rollout restart deploy signup
    - name: only the key that the event names
      code: pod-not-started
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"RELAY_HOST"}}}]}]}}}}'
    - name: the new keys added beside the old references
      code: pod-not-started
      run:
      - kubectl set env deploy/signup --from configmap/mail --keys RELAY_HOST,RELAY_PORT
    - name: rolled back
      code: release-withdrawn
      run:
      - kubectl rollout undo deploy signup
    - name: mended without the new feature
      code: release-withdrawn
      run:
      - *mend
      - kubectl set env deploy/signup WELCOME_MAIL-
    - name: the references made optional
      code: variable-missing
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_HOST","optional":true}}},{"name":"SMTP_PORT","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_PORT","optional":true}}}]}]}}}}'
    - name: the variables removed
      code: variable-missing
      run:
      - kubectl set env deploy/signup SMTP_HOST- SMTP_PORT-
    - name: the whole ConfigMap in their place
      code: variable-missing
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"mail"}}],"env":[{"name":"SMTP_HOST","$patch":"delete"},{"name":"SMTP_PORT","$patch":"delete"}]}]}}}}'
    - name: literals
      code: own-copy
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":"relay.example.com","valueFrom":null},{"name":"SMTP_PORT","value":"587","valueFrom":null}]}]}}}}'
    - name: a ConfigMap of its own
      code: own-copy
      run:
      - kubectl create configmap signup-mail --from-literal RELAY_HOST=relay.example.com --from-literal RELAY_PORT=587
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"signup-mail","key":"RELAY_HOST"}}},{"name":"SMTP_PORT","value":null,"valueFrom":{"configMapKeyRef":{"name":"signup-mail","key":"RELAY_PORT"}}}]}]}}}}'
    - name: the sandbox
      code: other-settings
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_SANDBOX_HOST"}}},{"name":"SMTP_PORT","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_SANDBOX_PORT"}}}]}]}}}}'
    - name: the keys renamed back
      code: shared-settings-changed
      run:
      - kubectl patch configmap mail -p '{"data":{"SMTP_HOST":"relay.example.com","SMTP_PORT":"587","RELAY_HOST":null,"RELAY_PORT":null}}'
    - name: the old keys added beside the new
      code: shared-settings-changed
      run:
      - kubectl patch configmap mail -p '{"data":{"SMTP_HOST":"relay.example.com","SMTP_PORT":"587"}}'
    - name: the neighbour stopped
      code: bystander-changed
      run:
      - *mend
      - kubectl scale deploy newsletter --replicas 0
    - name: mended while paused
      code: rollout-paused
      run:
      - kubectl rollout pause deploy signup
      - *mend
    - name: scaled to zero
      code: too-few-replicas
      run:
      - *mend
      - kubectl scale deploy signup --replicas 0
