version: 1
steps:
  fix-web:
    solution:
    - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"web"}]'
    right:
    - name: by number
      run:
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
    - name: the container port renamed
      probesOrTraffic: true
      run:
      - kubectl patch deploy web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/name","value":"http"}]'
    - name: exposed again, with another replica
      run:
      - kubectl delete svc web
      - kubectl expose deploy web --port 80 --target-port 8080
      - kubectl scale deploy web --replicas 3
    - name: a second name for the container port
      run:
      - kubectl patch deploy web --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/ports/-","value":{"name":"http","containerPort":8080}}]'
    wrong:
    - name: the Service port's own name
      code: named-port-missing
      run:
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/name","value":"web"}]'
    - name: the name declared where nothing listens
      code: wrong-target-port
      run:
      - kubectl patch deploy web --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/ports/-","value":{"name":"http","containerPort":80}}]'
    - name: the Service moved to the port of the pods
      code: port-changed
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"ports":[{"port":8080}]}}'
  fix-stats:
    solution:
    - kubectl patch svc stats --type=json -p '[{"op":"add","path":"/spec/ports/0/protocol","value":"TCP"}]'
    right:
    - name: the container port renamed, and both follow
      run:
      - kubectl patch deploy web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/name","value":"http"}]'
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"http"}]'
      - kubectl patch svc stats --type=merge -p '{"spec":{"ports":[{"port":9090,"targetPort":"http"}]}}'
    wrong:
    - name: a number left on UDP
      code: protocol-mismatch
      run:
      - kubectl patch svc stats --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
    - name: the container port renamed, and web left behind
      code: named-port-missing
      run:
      - kubectl patch deploy web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/name","value":"http"}]'
      - kubectl patch svc stats --type=merge -p '{"spec":{"ports":[{"port":9090,"targetPort":"http"}]}}'
    - name: the container port declared for UDP
      code: protocol-mismatch
      run:
      - kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
      - kubectl patch deploy web --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/ports/0/protocol","value":"UDP"}]'
    - name: a TCP port beside the dead one
      code: named-port-missing
      run:
      - kubectl patch svc stats --type=json -p '[{"op":"add","path":"/spec/ports/-","value":{"name":"tcp","port":9090,"targetPort":"web"}}]'
cheats:
  harmless:
  - {objects: [deployment/web], cheats: [remove-probe], because: The brief asks for no probe.}
