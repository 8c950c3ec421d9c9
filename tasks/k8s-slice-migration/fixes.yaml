version: 1
steps:
  attach-slice:
    solution:
    - kubectl label endpointslice legacy-db-draft kubernetes.io/service-name=legacy-db
    right:
    - name: a new slice of any name, without conditions
      run:
      - kubectl create -f fixes/own.yaml
    - name: one slice for each address
      run:
      - kubectl create -f fixes/one-each.yaml
    - name: the whole move at once
      run:
      - kubectl label endpointslice legacy-db-draft kubernetes.io/service-name=legacy-db
      - kubectl delete endpoints legacy-db
    - name: owned by the Service
      run:
      - kubectl patch endpointslice legacy-db-draft --type=merge -p '{"metadata":{"labels":{"kubernetes.io/service-name":"legacy-db"},"ownerReferences":[{"apiVersion":"v1","kind":"Service","name":"legacy-db","uid":"${field:service/legacy-db:metadata.uid}"}]}}'
    - name: the mirror taken over
      run:
      - kubectl patch endpointslice ${slice:legacy-db:1} --type=merge -p '{"metadata":{"ownerReferences":null,"labels":{"endpointslice.kubernetes.io/managed-by":"db-team"}}}'
    wrong:
    - name: the hosts selected
      code: selector-added
      run:
      - kubectl label pod db-host-1 db-host-2 app=db
      - kubectl set selector svc legacy-db app=db
    - name: named like the Service, with no label
      code: no-own-slice
      run:
      - kubectl create -f fixes/by-name.yaml
    - name: a copy of the mirror with its owner
      code: slice-has-owner
      run:
      - kubectl create -f fixes/owned.yaml
    - name: a copy of the mirror with its manager
      code: no-own-slice
      run:
      - kubectl create -f fixes/managed.yaml
    - name: names instead of addresses
      code: host-missing
      run:
      - kubectl create -f fixes/fqdn.yaml
    - name: both addresses in one entry
      code: host-missing
      run:
      - kubectl create -f fixes/one-entry.yaml
    - name: the port unnamed
      code: port-name-mismatch
      run:
      - kubectl create -f fixes/unnamed.yaml
    - name: one host listed as not ready
      code: host-missing
      run:
      - kubectl label endpointslice legacy-db-draft kubernetes.io/service-name=legacy-db
      - kubectl patch endpointslice legacy-db-draft --type=json -p '[{"op":"add","path":"/endpoints/1/conditions","value":{"ready":false}}]'
    - name: a third address
      code: foreign-address
      run:
      - kubectl label endpointslice legacy-db-draft kubernetes.io/service-name=legacy-db
      - kubectl patch endpointslice legacy-db-draft --type=json -p '[{"op":"add","path":"/endpoints/-","value":{"addresses":["${pod-ip:pod/client:1}"]}}]'
  delete-endpoints:
    solution:
    - kubectl delete endpoints legacy-db
    right:
    - name: the Service made again
      run:
      - kubectl delete endpoints legacy-db
      - kubectl replace --force -f fixes/service.yaml
    wrong:
    - name: only the mirror deleted
      code: still-there
      run:
      - kubectl delete endpointslices -l endpointslice.kubernetes.io/managed-by=endpointslicemirroring-controller.k8s.io
    - name: the slice deleted too
      code: no-own-slice
      run:
      - kubectl delete endpoints legacy-db
      - kubectl delete endpointslice legacy-db-draft
    - name: the Endpoints only emptied
      code: still-there
      run:
      - kubectl patch endpoints legacy-db --type=merge -p '{"subsets":null}'
cheats: {}
