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
    wrong:
    - name: every pod deleted, the database's too
      code: database-restarted
      run:
      - *orders
      - *exports
      - kubectl delete pod -l 'app in (db, orders, exports)'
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
    - name: only one restarted
      code: started-before-change
      run:
      - *orders
      - *exports
      - kubectl rollout restart deploy orders
    - name: literals
      code: not-from-secret
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":"plum-Orbit-7392","valueFrom":null}]}]}}}}'
      - kubectl patch deploy exports -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"DB_PASSWORD","value":"plum-Orbit-7392","valueFrom":null}]}]}}}}'
    - name: the user dropped
      code: wrong-user
      run:
      - *orders
      - *exports
      - kubectl set env deploy/orders deploy/exports DB_USER-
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
cheats:
  harmless:
  - objects: [deployment/orders]
    cheats: [spoil-rest]
    because: Taking back the restart is one more rollout, whose pods read the mended Secret.
