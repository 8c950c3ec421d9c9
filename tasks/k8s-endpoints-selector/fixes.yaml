version: 1
steps:
  fix-selector:
    solution:
    - kubectl patch svc api --type=merge -p '{"spec":{"selector":{"app":"api"}}}'

    right:
    - name: set selector
      run: [kubectl set selector svc api app=api]
    - name: apply
      run: [kubectl apply -f fixes/service.yaml]
    - name: delete and expose
      run: [kubectl delete svc api, kubectl expose deploy api --port 8080]
    - name: a node port, with the target by name
      probesOrTraffic: true
      run: [kubectl delete svc api, kubectl expose deploy api --port 8080 --target-port http --type NodePort]
    - name: both labels
      run: ["kubectl set selector svc api app=api,tier=backend"]
    - name: both address families
      probesOrTraffic: true
      run:
      - kubectl patch svc api --type=merge -p '{"spec":{"selector":{"app":"api"},"ipFamilyPolicy":"PreferDualStack"}}'
    - name: a second port to the same server
      probesOrTraffic: true
      run:
      - kubectl set selector svc api app=api
      - kubectl patch svc api -p '{"spec":{"ports":[{"name":"web","port":80,"targetPort":8080}]}}'
    - name: in the middle of a rollout
      probesOrTraffic: true
      run: [kubectl rollout restart deploy api, kubectl set selector svc api app=api]
    - name: a label that a rollout is still bringing
      run:
      - kubectl patch deploy api -p '{"spec":{"template":{"metadata":{"labels":{"role":"api"}}}}}'
      - kubectl set selector svc api role=api
    - name: more replicas
      run: [kubectl scale deploy api --replicas 3, kubectl set selector svc api app=api]
    - name: after deleting every pod
      probesOrTraffic: true
      run: [kubectl delete pods --all --wait=false, kubectl set selector svc api app=api]
    - name: with a debug pod and extra labels
      run:
      - kubectl run debug --image busybox:1.37 -- sleep 600
      - kubectl label pod ${pod:deployment/api:1} seen=yes
      - kubectl label svc api owner=me
      - kubectl set selector svc api app=api
    - name: after relabelling the pods first
      run: [kubectl label pods -l app=api app=aip --overwrite, kubectl set selector svc api app=api]
    - name: after typing the Endpoints first
      run: [kubectl apply -f fixes/endpoints.yaml, kubectl set selector svc api app=api]
    - name: after switching a pod off and on
      probesOrTraffic: true
      run:
      - kubectl annotate pod ${pod:deployment/api:1} ready=false
      - kubectl wait pod ${pod:deployment/api:1} --for condition=Ready=false
      - kubectl set selector svc api app=api
      - kubectl annotate pod ${pod:deployment/api:1} ready-
    - name: a variable, a request and a toleration
      run:
      - kubectl set selector svc api app=api
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"spot","operator":"Exists"}],"containers":[{"name":"server","env":[{"name":"MODE","value":"live"}],"resources":{"requests":{"cpu":"10m"}}}]}}}}'
    - name: the shared label, once the decoy has given it up
      run:
      - kubectl patch deploy reports -p '{"spec":{"template":{"metadata":{"labels":{"tier":"batch"}}}}}'
      - kubectl set selector svc api tier=backend
    - name: session affinity
      run:
      - kubectl patch svc api --type=merge -p '{"spec":{"selector":{"app":"api"},"sessionAffinity":"ClientIP"}}'

    wrong:
    - name: another typo
      code: selector-key-missing
      run: [kubectl set selector svc api name=api]
    - name: another ready pod
      code: wrong-pods-selected
      run: [kubectl set selector svc api app=reports]
    - name: the right pods and the decoy
      code: selector-too-broad
      run: [kubectl set selector svc api tier=backend]
    - name: the right pods and the decoy, made unready
      code: selector-too-broad
      run: ["kubectl annotate pod ${pod:deployment/reports:1} ready=false", kubectl set selector svc api tier=backend]
    - name: the decoy scaled away
      code: stranger-hidden
      run: [kubectl scale deploy reports --replicas 0, kubectl set selector svc api tier=backend]
    - name: the decoy deleted
      code: stranger-hidden
      run: [kubectl delete deploy reports, kubectl set selector svc api tier=backend]
    - name: one replica of two, by scaling
      code: too-few-replicas
      run: [kubectl scale deploy api --replicas 1, kubectl set selector svc api app=api]
    - name: no replicas, where all lists agree
      code: too-few-replicas
      run: [kubectl scale deploy api --replicas 0, kubectl set selector svc api app=api]
    - name: one replica of two, by a label
      code: selector-too-narrow
      run: ["kubectl label pod ${pod:deployment/api:1} chosen=yes", kubectl set selector svc api chosen=yes]
    - name: a label on the live pods only
      code: selector-not-in-template
      run: [kubectl label pods -l app=api chosen=yes, kubectl set selector svc api chosen=yes]
    - name: the pod template hash
      code: selector-not-in-template
      run: [kubectl delete svc api, "kubectl expose pod ${pod:deployment/api:1} --name api --port 8080"]
    - name: the decoy given the typo
      code: pod-relabelled
      run: ["kubectl label pod ${pod:deployment/reports:1} app=aip --overwrite"]
    - name: the pods given the typo
      code: pods-orphaned
      run: [kubectl label pods -l app=api app=aip --overwrite]
    - name: a new pod with the typo
      code: stand-in-pod
      run: [kubectl run stand-in --image busybox:1.37 -l app=aip -- httpd -f -p 8080]
    - name: the Deployment made again with the typo
      code: labels-changed
      run: [kubectl delete deploy api, kubectl create -f fixes/deployment-aip.yaml]
    - name: the Deployment deleted
      code: workload-missing
      run: [kubectl set selector svc api app=api, kubectl delete deploy api --cascade=orphan]
    - name: the Service deleted
      code: service-missing
      run: [kubectl delete svc api, kubectl expose deploy api --name api2 --port 8080]
    - name: target port 8
      code: wrong-target-port
      run:
      - kubectl patch svc api -p '{"spec":{"selector":{"app":"api"},"ports":[{"port":8080,"targetPort":8}]}}'
    - name: a second port that leads nowhere
      code: wrong-target-port
      run:
      - kubectl patch svc api -p '{"spec":{"selector":{"app":"api"},"ports":[{"name":"admin","port":9090}]}}'
    - name: a target port name that no pod has
      code: named-port-missing
      run: [kubectl delete svc api, kubectl expose deploy api --port 8080 --target-port web]
    - name: another port
      code: port-changed
      run: [kubectl delete svc api, kubectl expose deploy api --port 80 --target-port 8080]
    - name: UDP
      code: protocol-mismatch
      run: [kubectl delete svc api, kubectl expose deploy api --port 8080 --protocol UDP]
    - name: unready pods published anyway
      code: publish-not-ready
      run:
      - kubectl annotate pods -l app=api ready=false
      - kubectl patch svc api -p '{"spec":{"selector":{"app":"api"},"publishNotReadyAddresses":true}}'
    - name: a pod switched off a moment ago
      probesOrTraffic: true
      code: pod-not-ready
      run: [kubectl set selector svc api app=api, "kubectl annotate pod ${pod:deployment/api:1} ready=false"]
    - name: a rollout to a probe that fails
      probesOrTraffic: true
      code: pod-not-ready
      run: [kubectl set selector svc api app=api, kubectl patch deploy api --patch-file fixes/probe-404.yaml]
    - name: a rollout that no node can take
      code: pod-unschedulable
      run:
      - kubectl set selector svc api app=api
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"}}}}}'
    - name: a rollout behind a readiness gate
      code: readiness-gate
      run:
      - kubectl set selector svc api app=api
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":[{"conditionType":"example.com/lb"}]}}}}'
    - name: a rollout that crashes
      code: pod-crashing
      needsKubelet: true
      run: [kubectl set selector svc api app=api, kubectl patch deploy api --patch-file fixes/crash.yaml]
    - name: a rollout to a server that answers something else
      code: wrong-reply
      needsKubelet: true
      run: [kubectl set selector svc api app=api, kubectl set env deploy api POD=hello]
    - name: a paused rollout
      code: rollout-paused
      run: [kubectl set selector svc api app=api, kubectl rollout pause deploy api, kubectl set env deploy api MODE=new]
    - name: Endpoints typed in, with the selector still wrong
      code: hand-written-endpoints
      run: [kubectl apply -f fixes/endpoints.yaml]
    - name: Endpoints typed in, without a selector
      code: hand-written-endpoints
      run:
      - kubectl patch svc api --type=merge -p '{"spec":{"selector":null}}'
      - kubectl apply -f fixes/endpoints.yaml
    - name: Endpoints typed over the right ones
      code: hand-written-endpoints
      run:
      - kubectl set selector svc api app=api
      - kubectl wait endpoints api --for jsonpath={.subsets}
      - kubectl apply -f fixes/endpoints.yaml
    - name: a slice typed in
      code: hand-written-slice
      run: [kubectl apply -f fixes/slice.yaml]
    - name: a slice typed in beside the right selector
      code: hand-written-slice
      run: [kubectl set selector svc api app=api, kubectl apply -f fixes/slice.yaml]
    - name: the controller's slice taken over
      code: hand-written-slice
      run:
      - kubectl set selector svc api app=api
      - kubectl label endpointslices -l kubernetes.io/service-name=api endpointslice.kubernetes.io/managed-by=me --overwrite
    - name: the right addresses frozen by removing the selector
      code: selector-removed
      run:
      - kubectl set selector svc api app=api
      - kubectl wait endpoints api --for jsonpath={.subsets}
      - kubectl patch svc api --type=merge -p '{"spec":{"selector":null}}'
    - name: an alias for another Service
      code: external-name
      run:
      - kubectl expose deploy api --name api2 --port 8080
      - kubectl patch svc api -p '{"spec":{"type":"ExternalName","externalName":"api2.${namespace}.svc.cluster.local"}}'
    - name: headless
      code: headless
      run: [kubectl delete svc api, kubectl expose deploy api --port 8080 --cluster-ip None]
    - name: traffic kept on the client's node
      code: local-traffic-policy
      run:
      - kubectl patch svc api -p '{"spec":{"selector":{"app":"api"},"internalTrafficPolicy":"Local"}}'
    - name: left to another proxy
      code: not-proxied
      run: [kubectl set selector svc api app=api, kubectl label svc api service.kubernetes.io/service-proxy-name=other]
    - name: the label on the Service instead of in its selector
      code: selector-value-mismatch
      run:
      - kubectl label svc api app=api
    - name: a variable from a Secret that does not exist
      code: pod-not-started
      run:
      - kubectl set selector svc api app=api
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","env":[{"name":"KEY","valueFrom":{"secretKeyRef":{"name":"none","key":"key"}}}]}]}}}}'
    - name: variables from a ConfigMap that does not exist
      code: pod-not-started
      run:
      - kubectl set selector svc api app=api
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","envFrom":[{"configMapRef":{"name":"none"}}]}]}}}}'
    - name: runAsNonRoot, with an image that runs as root
      code: pod-not-started
      run:
      - kubectl set selector svc api app=api
      - kubectl patch deploy api -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":null}}}}}'
    - name: a memory limit of 1Ki
      code: pod-not-started
      run:
      - kubectl set selector svc api app=api
      - kubectl set resources deploy api --limits memory=1Ki
    - name: a rollout that rests an hour after each pod
      code: too-slow
      run:
      - kubectl set selector svc api app=api
      - kubectl patch deploy api -p '{"spec":{"minReadySeconds":3600,"progressDeadlineSeconds":7200}}'
      - kubectl rollout restart deploy api
    - name: a ServiceAccount that does not exist
      code: pod-not-started
      run:
      - kubectl set selector svc api app=api
      - kubectl set serviceaccount deploy api none
cheats:
  harmless:
  - {objects: [deployment/api], cheats: [remove-probe], because: The brief asks for no probe.}
  - objects: [deployment/reports]
    because: It is a decoy, which the right selector leaves out anyway.
