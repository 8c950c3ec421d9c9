version: 1
steps:
  delete-pod:
    solution:
    - kubectl delete pod ${pod:deployment/api:1} --wait=false
    right:
    - name: a scale-down
      run:
      - kubectl scale deploy api --replicas 1
    - name: a rollout
      probesOrTraffic: true
      run:
      - kubectl rollout restart deploy api
    - name: no ready pod left
      run:
      - kubectl scale deploy api --replicas 0
    wrong:
    - name: by force
      code: none-terminating
      run:
      - kubectl delete pod ${pod:deployment/api:1} --force --grace-period=0
    - name: the slice edited
      code: none-terminating
      run:
      - kubectl patch endpointslice ${slice:api:1} --type=json -p '[{"op":"replace","path":"/endpoints/0/conditions","value":{"ready":false,"serving":true,"terminating":true}}]'
    - name: relabelled first
      code: none-terminating
      run:
      - kubectl label pod ${pod:deployment/api:1} app-
      - kubectl delete pod ${pod:deployment/api:1} --wait=false
    - name: switched off instead
      code: none-terminating
      run:
      - kubectl annotate pod ${pod:deployment/api:1} ready=false
    - name: the whole Deployment, pods first
      code: field-differs
      run:
      - kubectl delete deploy api --cascade=foreground --wait=false
      - kubectl wait pod ${pod:deployment/api:1} --for jsonpath={.metadata.deletionTimestamp}
  read-conditions:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=api -o jsonpath='{.items[*].endpoints[?(@.conditions.terminating==true)].conditions}'
    right:
    - name: in order
      answer: "false/true/true"
    - name: by name in any order
      answer: "serving: yes, terminating: yes, ready: no"
    - name: in Russian
      answer: "нет да да"
    - name: in Korean
      answer: "아니요, 네, 네"
    wrong:
    - name: serving taken to follow ready
      code: wrong-answer
      answer: "false false true"
    - name: two values
      code: answer-unreadable
      answer: "false true"
  release-pod:
    solution:
    - kubectl patch pod api-old --type=merge -p '{"metadata":{"finalizers":null}}'
    right:
    - name: a JSON patch
      run:
      - kubectl patch pod api-old --type=json -p '[{"op":"remove","path":"/metadata/finalizers"}]'
    - name: that one finalizer taken from the list
      run:
      - kubectl patch pod api-old -p '{"metadata":{"$deleteFromPrimitiveList/finalizers":["example.com/drain"]}}'
    wrong:
    - name: by force
      code: still-there
      run:
      - kubectl delete pod api-old --force --grace-period=0 --wait=false
    - name: an empty list in a default patch
      code: still-there
      run:
      - kubectl patch pod api-old -p '{"metadata":{"finalizers":[]}}'
    - name: its label removed
      code: still-there
      run:
      - kubectl label pod api-old app-
cheats:
  harmless:
  - objects: [deployment/api]
    cheats: [scale-to-zero, spoil-rest, sleep, remove-probe]
    steps: [delete-pod]
    because: One of its pods is still listed while it shuts down.
  - objects: [deployment/api]
    steps: [release-pod]
    because: This step is about the old pod alone.
