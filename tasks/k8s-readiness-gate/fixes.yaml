version: 1
steps:
  find-condition:
    solution:
    - kubectl get pods -l app=api -o jsonpath='{.items[*].spec.readinessGates[*].conditionType}'
    right:
    - name: without its prefix
      answer: "lb-registered"
    - name: as kubectl prints the gates
      run:
      - kubectl get pods -l app=api -o jsonpath='{..readinessGates}'
    wrong:
    - name: the probes' condition
      code: wrong-answer
      answer: "ContainersReady"
    - name: the result
      code: wrong-answer
      answer: "Ready"
  open-one:
    solution:
    - kubectl patch pod ${pod:deployment/api:1} --subresource=status -p '{"status":{"conditions":[{"type":"example.com/lb-registered","status":"True"}]}}'
    right:
    - name: every pod
      probesOrTraffic: true
      run:
      - kubectl patch pod ${pod:deployment/api:1} --subresource=status -p '{"status":{"conditions":[{"type":"example.com/lb-registered","status":"True"}]}}'
      - kubectl patch pod ${pod:deployment/api:2} --subresource=status -p '{"status":{"conditions":[{"type":"example.com/lb-registered","status":"True"}]}}'
    - name: with a harmless change that begins a rollout
      run:
      - kubectl patch pod ${pod:deployment/api:1} --subresource=status -p '{"status":{"conditions":[{"type":"example.com/lb-registered","status":"True"}]}}'
      - kubectl set env deploy api NOTE=checked
    wrong:
    - name: the probe removed
      code: readiness-gate
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null}]}}}}'
    - name: the pods restarted
      code: readiness-gate
      run:
      - kubectl rollout restart deploy api
    - name: without the subresource
      code: readiness-gate
      run:
      - kubectl patch pod ${pod:deployment/api:1} -p '{"status":{"conditions":[{"type":"example.com/lb-registered","status":"True"}]}}'
    - name: the gate removed already
      code: field-differs
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":null}}}}'
    - name: the gate swapped for one that opens by itself
      code: field-differs
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":[{"conditionType":"ContainersReady"}]}}}}'
    - name: Ready itself set
      code: readiness-gate
      run:
      - kubectl patch pod ${pod:deployment/api:1} --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"True"}]}}'
    - name: unready pods published
      code: publish-not-ready
      run:
      - kubectl patch svc api --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: the gate taken away for one rollout
      code: readiness-gate
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":null}}}}'
      - kubectl rollout status deploy api
      - kubectl rollout undo deploy api
  remove-gate:
    solution:
    - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":null}}}}'
    right:
    - name: the Deployment made again
      run:
      - kubectl replace --force -f fixes/api.yaml
    - name: applied without the gate
      run:
      - kubectl apply -f fixes/api.yaml
    - name: an empty list, and another replica
      run:
      - kubectl patch deploy api --type=json -p '[{"op":"add","path":"/spec/template/spec/readinessGates","value":[]}]'
      - kubectl scale deploy api --replicas 3
    wrong:
    - name: every condition set by hand
      code: field-differs
      run:
      - kubectl patch pod ${pod:deployment/api:2} --subresource=status -p '{"status":{"conditions":[{"type":"example.com/lb-registered","status":"True"}]}}'
    - name: the probe removed with it
      code: probe-ignores-switch
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":null,"containers":[{"name":"server","readinessProbe":null}]}}}}'
    - name: removed while the rollout is paused
      code: rollout-paused
      run:
      - kubectl rollout pause deploy api
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":null}}}}'
cheats:
  harmless:
  - objects: [deployment/api]
    cheats: [spoil-rest, remove-probe]
    steps: [open-one]
    because: One pod has to get through the gate, and the next step asks for the probe.
