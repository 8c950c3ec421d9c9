version: 1
steps:
  tie-endpoints:
    solution:
    - kubectl create -f fixes/endpoints.yaml
    - kubectl delete endpoints legacydb
    right:
    - name: with the old one left lying
      run:
      - kubectl create -f fixes/endpoints.yaml
    - name: with its port named at once
      run:
      - kubectl create -f fixes/endpoints.yaml
      - kubectl patch endpoints legacy-db --type=json -p '[{"op":"add","path":"/subsets/0/ports/0/name","value":"pg"}]'
    wrong:
    - name: a selector added
      code: selector-added
      run:
      - kubectl label pod db-host app=db
      - kubectl set selector svc legacy-db app=db
    - name: an IP as externalName
      code: external-name
      run:
      - kubectl patch svc legacy-db --type=merge -p '{"spec":{"type":"ExternalName","externalName":"${pod-ip:pod/db-host:1}"}}'
    - name: a slice instead
      code: hand-written-slice
      run:
      - kubectl create -f fixes/slice.yaml
    - name: another address
      code: foreign-address
      run:
      - kubectl create -f fixes/elsewhere.yaml
    - name: the old one labelled like a slice
      code: endpoints-missing
      run:
      - kubectl label endpoints legacydb kubernetes.io/service-name=legacy-db
    - name: kept from being mirrored
      code: host-missing
      run:
      - kubectl create -f fixes/endpoints.yaml
      - kubectl label endpoints legacy-db endpointslice.kubernetes.io/skip-mirror=true
  route-port:
    solution:
    - kubectl patch endpoints legacy-db --type=json -p '[{"op":"add","path":"/subsets/0/ports/0/name","value":"pg"}]'
    right:
    - name: the Service's port unnamed
      probesOrTraffic: true
      run:
      - kubectl patch svc legacy-db --type=merge -p '{"spec":{"ports":[{"port":5432}]}}'
    wrong:
    - name: the mirrored slice edited
      code: port-name-mismatch
      run:
      - kubectl patch endpointslice ${slice:legacy-db:1} --type=json -p '[{"op":"add","path":"/ports/0/name","value":"pg"}]'
    - name: only the target port
      code: port-name-mismatch
      run:
      - kubectl patch svc legacy-db --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"pg"}]'
    - name: named, with another number
      code: wrong-target-port
      run:
      - kubectl patch endpoints legacy-db --type=json -p '[{"op":"add","path":"/subsets/0/ports","value":[{"name":"pg","port":5433}]}]'
    - name: named, for another protocol
      code: port-name-mismatch
      run:
      - kubectl patch endpoints legacy-db --type=json -p '[{"op":"add","path":"/subsets/0/ports","value":[{"name":"pg","port":5432,"protocol":"UDP"}]}]'
    - name: a slice with the named port beside it
      code: hand-written-slice
      run:
      - kubectl create -f fixes/slice.yaml
    - name: named, and kept on the node
      code: local-traffic-policy
      run:
      - kubectl patch endpoints legacy-db --type=json -p '[{"op":"add","path":"/subsets/0/ports/0/name","value":"pg"}]'
      - kubectl patch svc legacy-db --type=merge -p '{"spec":{"internalTrafficPolicy":"Local"}}'
    - name: behind a policy that opens another port
      code: traffic-blocked
      run:
      - kubectl patch endpoints legacy-db --type=json -p '[{"op":"add","path":"/subsets/0/ports/0/name","value":"pg"}]'
      - kubectl create -f fixes/policy.yaml
  find-manager:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=legacy-db -o jsonpath='{..labels.endpointslice\.kubernetes\.io/managed-by}'
    right:
    - name: in words
      answer: "the mirroring controller"
    - name: the whole label
      answer: "endpointslice.kubernetes.io/managed-by=endpointslicemirroring-controller.k8s.io"
    wrong:
    - name: the other controller
      code: wrong-answer
      answer: "endpointslice-controller.k8s.io"
    - name: the Endpoints deleted
      code: endpoints-missing
      run:
      - kubectl delete endpoints legacy-db
      answer: "endpointslicemirroring-controller.k8s.io"
cheats: {}
