version: 1
steps:
  find-addresses:
    solution:
    - kubectl get pods -l app=billing -o jsonpath='{.items[*].status.podIP}'
    right:
    - name: with their port
      answer: "${pod-ip:deployment/billing:2}:8080,${pod-ip:deployment/billing:1}:8080"
    - name: mended first
      run:
      - kubectl delete endpointslices -l kubernetes.io/service-name=billing,endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io
      answer: "${pod-ip:deployment/billing:1} ${pod-ip:deployment/billing:2}"
    wrong:
    - name: the outside host
      code: wrong-answer
      answer: "${pod-ip:pod/billing-host:1}"
    - name: one of two
      code: wrong-answer
      answer: "${pod-ip:deployment/billing:1}"
  remove-slice:
    solution:
    - kubectl delete endpointslices -l kubernetes.io/service-name=billing,endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io
    right:
    - name: every slice deleted
      probesOrTraffic: true
      run:
      - kubectl delete endpointslices -l kubernetes.io/service-name=billing
    - name: Service and Endpoints made again
      run:
      - kubectl delete endpoints billing
      - kubectl delete svc billing
      - kubectl create -f fixes/service.yaml
      - kubectl apply -f start/addresses.yaml
    - name: one hand-made slice
      probesOrTraffic: true
      run:
      - kubectl delete endpoints billing
      - kubectl delete endpointslices -l endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io
      - kubectl create -f fixes/slice.yaml
    - name: the old slice set aside
      run:
      - kubectl label endpointslices -l kubernetes.io/service-name=billing,endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io kubernetes.io/service-name-
    wrong:
    - name: only the Endpoints edited
      code: leftover-slice
      run:
      - kubectl label endpoints billing moved=yes
      - kubectl replace -f start/addresses.yaml
    - name: the selector put back
      code: selector-added
      run:
      - kubectl set selector svc billing app=billing
    - name: only the mirrored slice deleted
      code: leftover-slice
      run:
      - kubectl delete endpointslices -l endpointslice.kubernetes.io/managed-by=endpointslicemirroring-controller.k8s.io
    - name: only the old pods deleted
      code: leftover-slice
      run:
      - kubectl delete deploy billing
    - name: the old slice given another manager
      code: foreign-address
      run:
      - kubectl label endpointslices -l kubernetes.io/service-name=billing,endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io endpointslice.kubernetes.io/managed-by=billing-team --overwrite
    - name: the host selected
      code: selector-added
      run:
      - kubectl label pod billing-host role=outside
      - kubectl set selector svc billing role=outside
    - name: every address deleted
      code: host-missing
      run:
      - kubectl delete endpoints billing
      - kubectl delete endpointslices -l kubernetes.io/service-name=billing,endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io
cheats:
  harmless:
  - objects: [deployment/billing]
    because: The Service is to stop using it.
