version: 1
steps:
  find-key:
    solution:
    - kubectl get svc shop -o wide
    - kubectl get pods --show-labels
    answer: "tier"
    right:
    - name: with its value
      answer: "tier=web"
    - name: as YAML has it
      answer: "tier: web"
    - name: as JSON has it
      answer: '"tier":"web"'
    wrong:
    - name: the other key
      code: wrong-answer
      answer: "app"
    - name: both keys
      code: wrong-answer
      answer: "app,tier"
    - name: the value
      code: wrong-answer
      answer: "web"
  fix-for-good:
    solution:
    - kubectl patch deploy shop -p '{"spec":{"template":{"metadata":{"labels":{"tier":"web"}}}}}'
    right:
    - name: the key dropped from the selector
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"selector":{"tier":null}}}'
    - name: the live pods first, and then the template
      run:
      - kubectl label pods -l app=shop tier=web
      - kubectl patch deploy shop -p '{"spec":{"template":{"metadata":{"labels":{"tier":"web"}}}}}'
    - name: the Service made again from the Deployment
      run:
      - kubectl delete svc shop
      - kubectl expose deploy shop --port 8080
    wrong:
    - name: only the live pods labelled
      code: selector-not-in-template
      run:
      - kubectl label pods -l app=shop tier=web
    - name: a merge patch that names only app
      code: selector-key-missing
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"selector":{"app":"shop"}}}'
    - name: an annotation in the template
      code: selector-key-missing
      run:
      - kubectl patch deploy shop -p '{"spec":{"template":{"metadata":{"annotations":{"tier":"web"}}}}}'
    - name: the template of a paused Deployment
      code: rollout-paused
      run:
      - kubectl rollout pause deploy shop
      - kubectl patch deploy shop -p '{"spec":{"template":{"metadata":{"labels":{"tier":"web"}}}}}'
      - kubectl label pods -l app=shop tier=web
    - name: the whole selector dropped
      code: selector-removed
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"selector":null}}'
cheats:
  harmless:
  - {objects: [deployment/shop], cheats: [remove-probe], because: The brief asks for no probe.}
