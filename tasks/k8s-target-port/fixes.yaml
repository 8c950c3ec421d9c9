version: 1
steps:
  find-port:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=web -o jsonpath='{.items[*].ports[*].port}'
    right:
    - name: as kubectl prints it
      answer: "80/TCP"
    - name: after mending it first
      run:
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
      answer: "80"
    wrong:
    - name: where the server listens
      code: wrong-answer
      answer: "8080"
    - name: a name
      code: answer-unreadable
      answer: "http"
  fix-port:
    solution:
    - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
    right:
    - name: by name
      probesOrTraffic: true
      run:
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"http"}]'
    - name: the server moved
      probesOrTraffic: true
      run:
      - kubectl patch deploy web --patch-file fixes/move.yaml
    - name: made again
      run:
      - kubectl delete svc web
      - kubectl expose deploy web --port 80 --target-port 8080
    wrong:
    - name: only the container port
      code: wrong-target-port
      run:
      - kubectl patch deploy web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/containerPort","value":80}]'
    - name: the Service's port
      code: port-changed
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"ports":[{"name":"http","port":8080}]}}'
    - name: a node port
      code: wrong-target-port
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"type":"NodePort"}}'
    - name: a second port beside the broken one
      code: wrong-target-port
      run:
      - kubectl patch svc web -p '{"spec":{"ports":[{"name":"server","port":8080}]}}'
    - name: the server moved without its probe
      code: pod-not-ready
      run:
      - kubectl set env deploy web PORT=80
    - name: the server moved, and the target by its stale name
      code: wrong-target-port
      run:
      - kubectl patch deploy web --patch-file fixes/move.yaml
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"http"}]'
    - name: behind a policy that opens the Service's port
      code: traffic-blocked
      run:
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
      - kubectl create -f fixes/policy.yaml
cheats:
  harmless:
  - {objects: [deployment/web], cheats: [remove-probe], because: The brief asks for no probe.}
