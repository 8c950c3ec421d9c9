version: 1
steps:
  repair:
    solution: []
faults:
  selector-value:
    solution:
    - kubectl set selector svc orders app=orders
    right:
    - name: the Service made again
      run:
      - kubectl delete svc orders
      - kubectl expose deploy orders --port 8000 --target-port 8080
    wrong:
    - name: made again on the pods' port
      code: port-changed
      run:
      - kubectl delete svc orders
      - kubectl expose deploy orders
  selector-key:
    solution:
    - kubectl set selector svc orders app=orders
    right:
    - name: the label put in the template
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"metadata":{"labels":{"track":"stable"}}}}}'
    wrong:
    - name: only today's pods labelled
      code: selector-not-in-template
      run:
      - kubectl label pods -l app=orders track=stable
  replicas:
    solution:
    - kubectl scale deploy orders --replicas 2
    right:
    - {name: three of them, run: [kubectl scale deploy orders --replicas 3]}
    wrong:
    - {name: only one, code: too-few-replicas, run: [kubectl scale deploy orders --replicas 1]}
  probe:
    solution:
    - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"}}}]}}}}'
    right:
    - name: an exec probe
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["test","-e","/tmp/www/ready"]}}}]}}}}'
    wrong:
    - name: unready pods published
      code: publish-not-ready
      run:
      - kubectl patch svc orders -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: a path that always answers
      code: probe-ignores-switch
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/"}}}]}}}}'
  target-port:
    solution:
    - kubectl patch svc orders --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
    right:
    - name: by name
      run:
      - kubectl patch svc orders --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"http"}]'
    wrong:
    - name: only the container port
      code: wrong-target-port
      run:
      - kubectl patch deploy orders --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/containerPort","value":8000}]'
  port-name:
    solution:
    - kubectl patch svc orders --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"http"}]'
    right:
    - name: the pods' port renamed
      run:
      - kubectl patch deploy orders --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/name","value":"web"}]'
    wrong:
    - name: the Service's port renamed
      code: named-port-missing
      run:
      - kubectl patch svc orders --type=json -p '[{"op":"replace","path":"/spec/ports/0/name","value":"web"}]'
  protocol:
    solution:
    - kubectl patch svc orders --type=json -p '[{"op":"add","path":"/spec/ports/0/protocol","value":"TCP"}]'
    wrong:
    - name: the dead port left beside a right one
      code: protocol-mismatch
      run:
      - kubectl patch svc orders --type=json -p '[{"op":"add","path":"/spec/ports/-","value":{"name":"tcp","port":8000,"targetPort":8080}}]'
cheats: {}
