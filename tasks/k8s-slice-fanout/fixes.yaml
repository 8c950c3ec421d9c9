version: 1
steps:
  take-out:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=fleet -o custom-columns=NAME:.metadata.name,VERSION:.metadata.resourceVersion
    - kubectl label pod ${pod:deployment/fleet:1} app=out --overwrite
    right:
    - name: deleted
      run:
      - kubectl delete pod ${pod:deployment/fleet:1}
    - name: turned unready
      run:
      - kubectl annotate pod ${pod:deployment/fleet:1} ready=false
    - name: scaled down by one
      run:
      - kubectl scale deploy fleet --replicas 255
    wrong:
    - name: the selector changed
      code: field-differs
      run:
      - kubectl set selector svc fleet app=fleet,serving=yes
    - name: two pods
      code: too-many-taken-out
      run:
      - kubectl label pod ${pod:deployment/fleet:1} ${pod:deployment/fleet:2} app-
    - name: a rollout
      code: too-many-taken-out
      run:
      - kubectl rollout restart deploy fleet
  changed-slices:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=fleet -o custom-columns=NAME:.metadata.name,VERSION:.metadata.resourceVersion
    answer: "${truth}"
    wrong:
    - name: every slice
      code: wrong-answer
      run:
      - kubectl get endpointslices -l kubernetes.io/service-name=fleet -o name
  count-bytes:
    solution:
    - kubectl get --raw /api/v1/namespaces/${namespace}/endpoints/fleet
    - kubectl get --raw /apis/discovery.k8s.io/v1/namespaces/${namespace}/endpointslices/${slice:fleet:1}
    answer: "${truth}"
    right:
    - name: compact JSON
      answer: "21 MB, 13 MB"
    - name: in Russian
      answer: "21,5 МБ и 13 МБ"
    - name: indented JSON
      answer: "slice=31MB endpoints=52MB"
    - name: by the kinds' own names
      answer: "Endpoints: about 21 MB, EndpointSlices: about 13 MB"
    wrong:
    - name: one of two guesses
      code: answer-unreadable
      answer: "endpoints=21MB or 52MB slice=13MB"
    - name: the sum of all slices
      code: wrong-answer
      answer: "21 MB, 33 MB"
    - name: a single address
      code: wrong-answer
      answer: "21 MB, 125 KB"
    - name: for one node
      code: wrong-answer
      answer: "43 KB, 26 KB"
cheats: {}
