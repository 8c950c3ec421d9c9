version: 1
steps:
  list-slices:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=api -o name
    right:
    - name: with a comma
      answer: "extra,${slice:api:1}"
    - name: on two lines
      answer: "${slice:api:1}\nextra"
    - name: as the brief names a kind
      answer: "EndpointSlice extra and EndpointSlice ${slice:api:1}"
    wrong:
    - name: by the beginning of the name
      code: wrong-answer
      answer: "${slice:api:1} ${slice:api-v2:1}"
    - name: only the controller's
      code: wrong-answer
      answer: "${slice:api:1}"
  ready-addresses:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=api -o jsonpath='{.items[*].endpoints[?(@.conditions.ready==true)].addresses[0]}'
    right:
    - name: with ports, as `describe service` prints them
      answer: "${pod-ip:deployment/api:1}:8080,${pod-ip:pod/standby:1}:8080"
    wrong:
    - name: on a port that nothing has
      code: wrong-answer
      answer: "${pod-ip:deployment/api:1}:80,${pod-ip:pod/standby:1}:80"
    - name: the ENDPOINTS column
      code: wrong-answer
      run:
      - kubectl get endpointslices -l kubernetes.io/service-name=api -o jsonpath='{..addresses[0]}'
    - name: from v1 Endpoints
      code: wrong-answer
      run:
      - kubectl get endpoints api -o jsonpath='{.subsets[*].addresses[*].ip}'
  unready-node:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=api -o jsonpath='{.items[*].endpoints[?(@.conditions.ready==false)].nodeName}'
    right:
    - name: with its kind
      answer: "node/${field:pod/api-canary:spec.nodeName}"
    - name: in a Russian sentence
      answer: "на узле ${field:pod/api-canary:spec.nodeName}"
    wrong:
    - name: every node
      code: wrong-answer
      answer: "${node:1} or ${node:2} or ${node:3}"
    - name: the pod
      code: wrong-answer
      answer: "api-canary"
cheats: {}
