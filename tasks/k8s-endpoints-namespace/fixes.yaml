version: 1
steps:
  find-pods:
    solution:
    - kubectl get pods -A -l app=orders,team=${namespace} -o jsonpath='{.items[*].metadata.namespace}'
    right:
    - name: with its kind
      answer: "namespace/${other-namespace}"
    wrong:
    - name: this namespace
      code: wrong-answer
      answer: "${namespace}"
    - name: the default one
      code: wrong-answer
      answer: "default"
  serve-there:
    solution:
    - kubectl expose deploy orders --port 8080 -n ${other-namespace}
    right:
    - name: under another name
      run:
      - kubectl expose deploy orders --name backend --port 8080 -n ${other-namespace}
    - name: beside a first try that selects nothing
      run:
      - kubectl create svc clusterip backend --tcp 8080 -n ${other-namespace}
      - kubectl expose deploy orders --port 8080 -n ${other-namespace}
    wrong:
    - name: a namespace key in the selector
      code: no-service
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"selector":{"namespace":"${other-namespace}"}}}'
    - name: a copy of the Deployment
      code: no-service
      run:
      - kubectl create -f fixes/copy.yaml
    - name: a Service that selects nothing
      code: selector-value-mismatch
      run:
      - kubectl create svc clusterip backend --tcp 8080 -n ${other-namespace}
    - name: the Deployment moved to the Service
      code: workload-missing
      run:
      - kubectl expose deploy orders --port 8080 -n ${other-namespace}
      - kubectl create -f fixes/copy.yaml
      - kubectl delete deploy orders -n ${other-namespace}
    - name: headless
      code: headless
      run:
      - kubectl expose deploy orders --port 8080 --cluster-ip None -n ${other-namespace}
    - name: behind a policy that admits nobody
      code: traffic-blocked
      run:
      - kubectl expose deploy orders --port 8080 -n ${other-namespace}
      - kubectl create -f fixes/deny.yaml
  alias-here:
    solution:
    - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.${other-namespace}.svc.${cluster-domain}"}}'
    right:
    - name: a trailing dot
      probesOrTraffic: true
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.${other-namespace}.svc.${cluster-domain}."}}'
    - name: made again for a Service of another name
      run:
      - kubectl expose deploy orders --name backend --port 8080 -n ${other-namespace}
      - kubectl delete svc orders
      - kubectl create svc externalname orders --external-name backend.${other-namespace}.svc.${cluster-domain}
    - name: beside a copy that is left from a first try
      run:
      - kubectl create -f fixes/copy.yaml
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.${other-namespace}.svc.${cluster-domain}"}}'
    wrong:
    - name: a copy of the Deployment
      code: not-an-alias
      run:
      - kubectl create -f fixes/copy.yaml
    - name: the cluster IP as a manual endpoint
      code: not-an-alias
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"selector":null}}'
      - kubectl apply -f fixes/endpoints.yaml
    - name: name and namespace only
      code: alias-unresolved
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.${other-namespace}"}}'
    - name: up to svc
      code: alias-unresolved
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.${other-namespace}.svc"}}'
    - name: a Service that is not there
      code: alias-unresolved
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"order.${other-namespace}.svc.${cluster-domain}"}}'
    - name: an alias that is to change the port
      code: port-changed
      run:
      - kubectl expose deploy orders --name backend --port 80 --target-port 8080 -n ${other-namespace}
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"backend.${other-namespace}.svc.${cluster-domain}","ports":[{"port":8080,"targetPort":80}]}}'
    - name: the right alias, and no pods behind it
      code: too-few-replicas
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.${other-namespace}.svc.${cluster-domain}"}}'
      - kubectl scale deploy orders --replicas 0 -n ${other-namespace}
    - name: behind a policy that forgets DNS
      code: traffic-blocked
      run:
      - kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.${other-namespace}.svc.${cluster-domain}"}}'
      - kubectl create -f fixes/no-dns.yaml
cheats:
  harmless:
  - {objects: [deployment/orders], cheats: [remove-probe], because: The brief asks for no probe.}
