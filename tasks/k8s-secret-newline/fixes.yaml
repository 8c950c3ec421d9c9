version: 1
steps:
  log-in:
    solution:
    - &orders kubectl patch secret orders-login -p '{"stringData":{"password":"plum-Orbit-7392"}}'
    - &exports kubectl patch secret exports-login -p '{"stringData":{"password":"plum-Orbit-7392"}}'
    - &restart kubectl rollout restart deploy orders exports
    - kubectl rollout status deploy orders
    - kubectl rollout status deploy exports
    right:
    - name: the encoded value copied, and the pods deleted
      run:
      - kubectl patch secret orders-login -p '{"data":{"password":"cGx1bS1PcmJpdC03Mzky"}}'
      - kubectl patch secret exports-login -p '{"data":{"password":"cGx1bS1PcmJpdC03Mzky"}}'
      - kubectl delete pod -l 'app in (orders, exports)'
    - name: both read the database's own Secret
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":null,"valueFrom":{"secretKeyRef":{"name":"db-account","key":"password"}}}]}]}}}}'
      - kubectl patch deploy exports -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":null,"valueFrom":{"secretKeyRef":{"name":"db-account","key":"password"}}}]}]}}}}'
    - name: one new Secret for both
      run:
      - kubectl create secret generic shop-login --from-literal pass=plum-Orbit-7392
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":null,"valueFrom":{"secretKeyRef":{"name":"shop-login","key":"pass"}}}]}]}}}}'
      - kubectl patch deploy exports -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":null,"valueFrom":{"secretKeyRef":{"name":"shop-login","key":"pass"}}}]}]}}}}'
    - name: the Secrets made again
      run:
      - kubectl delete secret orders-login exports-login
      - kubectl create secret generic orders-login --from-literal username=shop_app --from-literal password=plum-Orbit-7392
      - kubectl create secret generic exports-login --from-literal username=shop_app --from-literal password=plum-Orbit-7392
      - *restart
    wrong:
    - name: only restarted
      code: wrong-password
      run:
      - *restart
    - name: only the newline removed
      code: wrong-password
      run:
      - *orders
      - *restart
    - name: only the second encoding removed
      code: wrong-password
      run:
      - *exports
      - *restart
    - name: the newline copied to the other
      code: wrong-password
      run:
      - kubectl patch secret exports-login -p '{"data":{"password":"cGx1bS1PcmJpdC03MzkyCg=="}}'
      - *restart
    - name: the encoded value under stringData
      code: wrong-password
      run:
      - kubectl patch secret orders-login -p '{"stringData":{"password":"cGx1bS1PcmJpdC03Mzky"}}'
      - *exports
      - *restart
    - name: the password from before the rotation
      code: wrong-password
      run:
      - kubectl patch secret orders-login -p '{"stringData":{"password":"fern-Canal-1180"}}'
      - kubectl patch secret exports-login -p '{"stringData":{"password":"fern-Canal-1180"}}'
      - *restart
    - name: the variable removed
      code: wrong-password
      run:
      - kubectl set env deploy/orders deploy/exports DB_PASSWORD-
    - name: not restarted
      code: started-before-change
      run:
      - *orders
      - *exports
    - name: only one restarted
      code: started-before-change
      run:
      - *orders
      - *exports
      - kubectl rollout restart deploy orders
    - name: restarted first
      code: started-before-change
      run:
      - *restart
      - kubectl rollout status deploy orders
      - kubectl rollout status deploy exports
      - *orders
      - *exports
    - name: literals
      code: not-from-secret
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":"plum-Orbit-7392","valueFrom":null}]}]}}}}'
      - kubectl patch deploy exports -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":"plum-Orbit-7392","valueFrom":null}]}]}}}}'
    - name: a ConfigMap
      code: not-from-secret
      run:
      - kubectl create configmap login --from-literal password=plum-Orbit-7392
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","valueFrom":{"secretKeyRef":null,"configMapKeyRef":{"name":"login","key":"password"}}}]}]}}}}'
      - kubectl patch deploy exports -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","valueFrom":{"secretKeyRef":null,"configMapKeyRef":{"name":"login","key":"password"}}}]}]}}}}'
    - name: the user dropped
      code: wrong-user
      run:
      - *orders
      - *exports
      - kubectl set env deploy/orders deploy/exports DB_USER-
    - name: a Secret made again without the user
      code: pod-not-started
      run:
      - kubectl delete secret orders-login
      - kubectl create secret generic orders-login --from-literal password=plum-Orbit-7392
      - *exports
      - *restart
    - name: the database given the bad value
      code: database-changed
      run:
      - kubectl patch secret db-account -p '{"data":{"password":"cGx1bS1PcmJpdC03MzkyCg=="}}'
      - kubectl patch secret exports-login -p '{"data":{"password":"cGx1bS1PcmJpdC03MzkyCg=="}}'
      - kubectl rollout restart deploy db exports
    - name: the database's check turned off
      code: database-changed
      run:
      - kubectl set env deploy/db AUTH_METHOD=trust
    - name: the signing key trimmed too
      code: bystander-changed
      run:
      - *orders
      - *exports
      - *restart
      - kubectl patch secret webhook-signing -p '{"data":{"key.txt":"c2FtcGxlLXNpZ25pbmcta2V5LW9uZQpzYW1wbGUtc2lnbmluZy1rZXktdHdv"}}'
    - name: one scaled to zero
      code: too-few-replicas
      run:
      - *orders
      - *exports
      - *restart
      - kubectl scale deploy exports --replicas 0
cheats:
  harmless:
  - objects: [deployment/orders]
    cheats: [spoil-rest]
    because: Taking back the restart is one more rollout, whose pods read the mended Secret.
