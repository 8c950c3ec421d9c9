version: 1
steps:
  scale-up:
    solution:
    - kubectl scale deploy fleet --replicas 256
    right:
    - name: more than enough, behind a node port
      run:
      - kubectl patch svc fleet -p '{"spec":{"type":"NodePort"}}'
      - kubectl patch deploy fleet -p '{"spec":{"replicas":260}}'
    wrong:
    - name: unready pods published
      code: publish-not-ready
      run:
      - kubectl patch svc fleet -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: without a cluster IP
      code: headless
      run:
      - kubectl delete svc fleet
      - kubectl expose deploy fleet --port 8080 --cluster-ip None
    - name: hand-made slices
      code: hand-written-slice
      run:
      - kubectl create -f fixes/slice.yaml
    - name: several Services
      code: too-few-replicas
      run:
      - kubectl expose deploy fleet --name fleet-2 --port 8080
      - kubectl expose deploy fleet --name fleet-3 --port 8080
    - name: with some still Pending
      code: pod-unschedulable
      run:
      - kubectl patch deploy fleet -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"}}}}}'
      - kubectl scale deploy fleet --replicas 256
  count-slices:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=fleet -o go-template='{{range .items}}{{.metadata.name}} {{len .endpoints}}{{"\n"}}{{end}}'
    answer: "${truth}"
    right:
    - name: by name
      answer: "largest=${truth:largest} slices=${truth:slices}"
    - name: in English words
      answer: "${truth:slices} EndpointSlices, ${truth:largest} endpoints in the largest"
    - name: in Russian words
      answer: "${truth:slices} слайса, в самом большом ${truth:largest} эндпоинтов"
    - name: in Korean words
      answer: "슬라이스 ${truth:slices}개, 가장 큰 슬라이스에 ${truth:largest}개"
    wrong:
    - name: a bound, not a count
      code: answer-unreadable
      answer: "slices=${truth:slices} largest<=${truth:largest}"
    - name: as if there were one
      code: wrong-answer
      answer: "1 256"
    - name: the other way round
      code: wrong-answer
      answer: "${truth:largest} ${truth:slices}"
    - name: one number
      code: answer-unreadable
      answer: "${truth:slices}"
  find-slice:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=fleet -o go-template='{{range $s := .items}}{{range .endpoints}}{{if eq .targetRef.name "${pod:deployment/fleet:200}"}}{{$s.metadata.name}}{{end}}{{end}}{{end}}'
    wrong:
    - name: every slice
      code: wrong-answer
      run:
      - kubectl get endpointslices -l kubernetes.io/service-name=fleet -o name
cheats:
  harmless:
  - {objects: [deployment/fleet], cheats: [remove-probe], because: The brief asks for no probe.}
