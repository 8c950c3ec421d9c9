version: 1
steps:
  build:
    solution:
    - &secret kubectl create secret generic gateway-login --from-literal=api-token=maple4821
    - &map kubectl create configmap gateway-tuning --from-literal=retry.conf=attempts=14
    - &variable kubectl set env deploy/billing --from=secret/gateway-login
    - &file kubectl patch deploy billing -p '{"spec":{"template":{"spec":{"volumes":[{"name":"conf","configMap":{"name":"gateway-tuning"}}],"containers":[{"name":"server","volumeMounts":[{"name":"conf","mountPath":"/etc/billing"}]}]}}}}'
    right:
    - {name: "manifests, with a projected volume", run: [kubectl apply -f fixes/objects.yaml, kubectl patch deploy billing --patch-file fixes/projected.yaml]}
    - name: mounted first, and the value mended with a restart
      run:
      - *file
      - *map
      - &typo kubectl create secret generic gateway-login --from-literal=api-token=typo
      - *variable
      - &mend >-
        kubectl patch secret gateway-login -p '{"stringData":{"api-token":"maple4821"}}'
      - kubectl rollout restart deploy billing
    wrong:
    - name: the file's line as key and value
      code: no-configmap
      run: [*secret, kubectl create configmap gateway-tuning --from-literal=attempts=14]
    - {name: a literal, code: no-variable, run: [*secret, *map, *file, kubectl set env deploy/billing API_TOKEN=maple4821]}
    - name: the whole Secret, under its key's name
      code: no-variable
      run:
      - *secret
      - *map
      - *file
      - kubectl patch deploy billing -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"secretRef":{"name":"gateway-login"}}]}]}}}}'
    - name: a newline after the value
      code: other-value
      run:
      - *secret
      - kubectl patch secret gateway-login -p '{"stringData":{"api-token":"maple4821\n"}}'
      - *map
      - *variable
      - *file
    - name: the value mended with no restart
      code: started-before-change
      run:
      - *typo
      - *map
      - *file
      - *variable
      - kubectl rollout status deploy billing
      - *mend
    - name: the file's path as the mount's
      code: no-file
      run:
      - *secret
      - *map
      - *variable
      - kubectl patch deploy billing -p '{"spec":{"template":{"spec":{"volumes":[{"name":"conf","configMap":{"name":"gateway-tuning"}}],"containers":[{"name":"server","volumeMounts":[{"name":"conf","mountPath":"/etc/billing/retry.conf"}]}]}}}}'
    - name: a subPath
      code: file-frozen
      run:
      - *secret
      - *map
      - *variable
      - kubectl patch deploy billing -p '{"spec":{"template":{"spec":{"volumes":[{"name":"conf","configMap":{"name":"gateway-tuning"}}],"containers":[{"name":"server","volumeMounts":[{"name":"conf","mountPath":"/etc/billing/retry.conf","subPath":"retry.conf"}]}]}}}}'
    - name: a ConfigMap that cannot change
      code: file-frozen
      run:
      - *secret
      - *map
      - kubectl patch configmap gateway-tuning -p '{"immutable":true}'
      - *variable
      - *file
    - name: only the number in the file
      code: other-text
      run: [*secret, kubectl create configmap gateway-tuning --from-literal=retry.conf=14, *variable, *file]
