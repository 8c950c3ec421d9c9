version: 1
steps:
  find-stranger:
    solution:
    - kubectl get pods -l 'app=shop,component!=web' -o name
    right:
    - name: its bare name
      answer: "${pod:deployment/worker:1}"
    - name: after mending it first
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"selector":{"component":"web"}}}'
      answer: "${pod:deployment/worker:1}"
    wrong:
    - name: a web pod
      code: wrong-answer
      answer: "${pod:deployment/web:1}"
    - name: the client
      code: wrong-answer
      answer: "client"
    - name: every pod, once the selector has lost the web pods
      code: wrong-answer
      run:
      - kubectl set selector svc shop component=worker
      - kubectl wait endpoints shop --for jsonpath={.subsets[0].addresses[0].targetRef.name}=${pod:deployment/worker:1}
      answer: "${pod:deployment/web:1} ${pod:deployment/web:2} ${pod:deployment/worker:1}"
  narrow-selector:
    solution:
    - kubectl patch svc shop --type=merge -p '{"spec":{"selector":{"component":"web"}}}'
    right:
    - name: a new label on the web template
      run:
      - kubectl patch deploy web -p '{"spec":{"template":{"metadata":{"labels":{"role":"front"}}}}}'
      - kubectl set selector svc shop role=front
    - name: the worker made again under another app
      probesOrTraffic: true
      run:
      - kubectl replace --force -f fixes/worker.yaml
    - name: the component alone, and the worker restarted
      run:
      - kubectl set selector svc shop component=web
      - kubectl rollout restart deploy worker
    wrong:
    - name: the target port by name
      code: stranger-without-port
      run:
      - kubectl patch svc shop --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":"http"}]'
    - name: the worker stopped
      code: stranger-hidden
      run:
      - kubectl scale deploy worker --replicas 0
    - name: the worker made unready
      code: selector-too-broad
      run:
      - kubectl patch deploy worker -p '{"spec":{"template":{"spec":{"containers":[{"name":"client","readinessProbe":{"exec":{"command":["false"]}}}]}}}}'
    - name: the template hash
      code: selector-not-in-template
      run:
      - kubectl delete svc shop
      - kubectl expose pod ${pod:deployment/web:1} --name shop --port 8080
    - name: narrowed and the worker stopped
      code: too-few-replicas
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"selector":{"component":"web"}}}'
      - kubectl scale deploy worker --replicas 0
    - name: session affinity
      code: selector-too-broad
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"sessionAffinity":"ClientIP"}}'
    - name: narrowed and the worker deleted
      code: workload-missing
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"selector":{"component":"web"}}}'
      - kubectl delete deploy worker
    - name: narrowed and the worker made unready
      code: pod-not-ready
      run:
      - kubectl patch svc shop --type=merge -p '{"spec":{"selector":{"component":"web"}}}'
      - kubectl patch deploy worker -p '{"spec":{"template":{"spec":{"containers":[{"name":"client","readinessProbe":{"exec":{"command":["false"]}}}]}}}}'
cheats:
  harmless:
  - {objects: [deployment/web], cheats: [remove-probe], because: The brief asks for no probe.}
