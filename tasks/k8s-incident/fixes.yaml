version: 1
steps:
  find-services:
    solution:
    - kubectl get svc,endpointslices,pods -o wide
    answer: "${drawn-targets}"
    wrong:
    - name: with a decoy
      code: wrong-answer
      answer: "${drawn-targets} tax"
    - name: one name at a time
      code: wrong-answer
      answer: "stock"
    - name: only a decoy
      code: wrong-answer
      answer: "sessions"
  repair:
    solution: []
    wrong:
    - name: a decoy changed
      code: field-changed
      run:
      - kubectl patch svc sessions --type=merge -p '{"spec":{"ports":[{"name":"http","port":80,"targetPort":8080}]}}'
    - name: the mailer deleted
      code: workload-missing
      run:
      - kubectl delete deploy mailer
  name-causes:
    solution: []
    answer: "${truth}"
    wrong:
    - name: every cause for every Service
      code: wrong-answer
      answer: "cart=probe,gate payments=probe,gate stock=probe,gate"
    - name: no Service named
      code: answer-unreadable
      answer: "probe"
faults:
  selector-value:
    solution:
    - kubectl patch svc ${target} --type=merge -p '{"spec":{"selector":{"app":"${target}"}}}'
    right:
    - name: set selector
      run:
      - kubectl set selector svc ${target} app=${target}
  selector-key:
    solution:
    - kubectl patch deploy ${target} -p '{"spec":{"template":{"metadata":{"labels":{"track":"stable"}}}}}'
    right:
    - name: the key dropped
      run:
      - kubectl patch svc ${target} --type=merge -p '{"spec":{"selector":{"track":null}}}'
    wrong:
    - name: only today's pods labelled
      code: selector-not-in-template
      run:
      - kubectl rollout status deploy ${target}
      - kubectl label pods -l app=${target} track=stable
  too-broad:
    solution:
    - kubectl patch svc ${target} --type=merge -p '{"spec":{"selector":{"tier":"web"}}}'
    right:
    - name: the mailer made again under its own app
      run:
      - kubectl replace --force -f fixes/mailer.yaml
    wrong:
    - name: the mailer scaled to zero
      code: stranger-hidden
      run:
      - kubectl scale deploy mailer --replicas 0
  namespace:
    solution:
    - kubectl expose deploy ${target} --port 80 --target-port 8080 -n ${other-namespace}
    - kubectl patch svc ${target} --type=merge -p '{"spec":{"type":"ExternalName","externalName":"${target}.${other-namespace}.svc.${cluster-domain}"}}'
    right:
    - name: under another name
      run:
      - kubectl expose deploy ${target} --name backend --port 80 --target-port http -n ${other-namespace}
      - kubectl patch svc ${target} --type=merge -p '{"spec":{"type":"ExternalName","externalName":"backend.${other-namespace}.svc.${cluster-domain}."}}'
    wrong:
    - name: the probe deleted over there
      code: probe-ignores-switch
      run:
      - kubectl expose deploy ${target} --port 80 --target-port 8080 -n ${other-namespace}
      - kubectl patch svc ${target} --type=merge -p '{"spec":{"type":"ExternalName","externalName":"${target}.${other-namespace}.svc.${cluster-domain}"}}'
      - kubectl patch deploy ${target} -n ${other-namespace} -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null}]}}}}'
  replicas:
    solution:
    - kubectl scale deploy ${target} --replicas 1
    right:
    - name: two of them
      run:
      - kubectl scale deploy ${target} --replicas 2
  scheduling:
    solution:
    - kubectl patch deploy ${target} -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
    right:
    - name: a worker labelled to fit
      run:
      - kubectl label node ${worker:1} ${namespace}/pool=batch
  probe:
    solution:
    - kubectl patch deploy ${target} -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"path":"/ready"}}}]}}}}'
    right:
    - name: an exec probe
      run:
      - kubectl patch deploy ${target} -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":null,"exec":{"command":["test","-e","/tmp/www/ready"]}}}]}}}}'
    wrong:
    - name: unready pods published
      code: publish-not-ready
      run:
      - kubectl patch svc ${target} -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: the probe deleted
      code: probe-ignores-switch
      run:
      - kubectl patch deploy ${target} -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":null}]}}}}'
  gate:
    solution:
    - kubectl patch deploy ${target} -p '{"spec":{"template":{"spec":{"readinessGates":null}}}}'
    right:
    - name: an empty list
      run:
      - kubectl patch deploy ${target} --type=merge -p '{"spec":{"template":{"spec":{"readinessGates":[]}}}}'
  target-port:
    solution:
    - kubectl patch svc ${target} --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
    right:
    - name: by name
      run:
      - kubectl patch svc ${target} --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"http"}]'
  port-name:
    solution:
    - kubectl patch svc ${target} --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'
    right:
    - name: the pods' port renamed
      run:
      - kubectl patch deploy ${target} --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/name","value":"web"}]'
  protocol:
    solution:
    - kubectl patch svc ${target} --type=json -p '[{"op":"add","path":"/spec/ports/0/protocol","value":"TCP"}]'
    wrong:
    - name: the dead port left beside a right one
      code: protocol-mismatch
      run:
      - kubectl patch svc ${target} --type=json -p '[{"op":"add","path":"/spec/ports/-","value":{"name":"tcp","port":80,"targetPort":8080}}]'
cheats:
  harmless:
  - objects: [statefulset/sessions, deployment/tax]
    cheats: [remove-probe]
    because: Their Services go on working.
