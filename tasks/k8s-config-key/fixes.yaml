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
    - name: only the key that the event names
      code: pod-not-started
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"RELAY_HOST"}}}]}]}}}}'
    - name: rolled back
      code: release-withdrawn
      run:
      - kubectl rollout undo deploy signup
    - name: the new setting hidden by a later definition
      code: release-withdrawn
      run:
      - *mend
      - kubectl patch deploy signup --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/env/-","value":{"name":"WELCOME_MAIL","value":"false"}}]'
    - name: the references made optional
      code: variable-missing
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_HOST","optional":true}}},{"name":"SMTP_PORT","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_PORT","optional":true}}}]}]}}}}'
    - name: literals
      code: own-copy
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":"relay.example.com","valueFrom":null},{"name":"SMTP_PORT","value":"587","valueFrom":null}]}]}}}}'
    - name: the sandbox
      code: other-settings
      run:
      - kubectl patch deploy signup -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"SMTP_HOST","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_SANDBOX_HOST"}}},{"name":"SMTP_PORT","value":null,"valueFrom":{"configMapKeyRef":{"name":"mail","key":"SMTP_SANDBOX_PORT"}}}]}]}}}}'
    - name: the keys renamed back
      code: shared-settings-changed
      run:
      - kubectl patch configmap mail -p '{"data":{"SMTP_HOST":"relay.example.com","SMTP_PORT":"587","RELAY_HOST":null,"RELAY_PORT":null}}'
