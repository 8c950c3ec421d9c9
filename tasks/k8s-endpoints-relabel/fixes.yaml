version: 1
steps:
  find-pod:
    solution:
    - kubectl get pods -l 'app notin (web,cart)' -o name
    right:
    - name: in capitals
      answer: "WEB-B"
    - name: after mending it first
      run:
      - kubectl label pod web-b app=web --overwrite
      answer: "web-b"
    wrong:
    - name: a member
      code: wrong-answer
      answer: "web-a"
    - name: every pod
      code: wrong-answer
      answer: "web-a, web-b, web-c"
  bring-back:
    solution:
    - kubectl label pod web-b app=web --overwrite
    right:
    - name: the pod made again
      run:
      - kubectl replace --force -f fixes/web-b.yaml
    - name: a new label that all three share
      run:
      - kubectl label pod web-a web-b web-c role=front
      - kubectl set selector svc web role=front
    wrong:
    - name: the other label selected
      code: selector-value-mismatch
      run:
      - kubectl set selector svc web app=other
    - name: the pod deleted
      code: workload-missing
      run:
      - kubectl delete pod web-b --wait=false
    - name: the other two relabelled to match
      code: labels-changed
      run:
      - kubectl label pod web-a web-c app=other --overwrite
      - kubectl set selector svc web app=other
  take-out:
    solution:
    - kubectl label pod ${pod:deployment/cart:1} app=quarantine --overwrite
    right:
    - name: the label removed
      run:
      - kubectl label pod ${pod:deployment/cart:1} app-
    - name: a rollout afterwards
      run:
      - kubectl label pod ${pod:deployment/cart:1} app=quarantine --overwrite
      - kubectl rollout restart deploy cart
    - name: its ReplicaSet forgotten afterwards
      run:
      - kubectl label pod ${pod:deployment/cart:1} app-
      - kubectl patch deploy cart -p '{"spec":{"revisionHistoryLimit":0}}'
      - kubectl rollout restart deploy cart
      - kubectl rollout status deploy cart
    wrong:
    - name: the pod deleted
      code: none-taken-out
      run:
      - kubectl delete pod ${pod:deployment/cart:1} --wait=false
    - name: its readiness turned off
      code: pod-not-ready
      run:
      - kubectl annotate pod ${pod:deployment/cart:1} ready=false
    - name: the template hash removed
      code: pods-orphaned
      run:
      - kubectl label pod ${pod:deployment/cart:1} pod-template-hash-
    - name: every pod at once
      code: too-many-taken-out
      run:
      - kubectl label pods -l app=cart app-
    - name: moved into the other Service
      code: pod-relabelled
      run:
      - kubectl label pod ${pod:deployment/cart:1} app=web --overwrite
    - name: the selector narrowed to the other two
      code: selector-too-narrow
      run:
      - kubectl label pod ${pod:deployment/cart:2} ${pod:deployment/cart:3} serving=yes
      - kubectl set selector svc cart app=cart,serving=yes
    - name: taken out with no replacement
      code: too-few-replicas
      run:
      - kubectl label pod ${pod:deployment/cart:1} app-
      - kubectl scale deploy cart --replicas 2
cheats:
  harmless:
  - {objects: [deployment/cart], cheats: [remove-probe], because: The brief asks for no probe.}
