version: 1
steps:
  find-client:
    solution:
    - kubectl get pods --field-selector 'spec.nodeName!=${worker:1}' -o name
    right:
    - name: mended first
      run:
      - kubectl patch svc cache --type=merge -p '{"spec":{"internalTrafficPolicy":null}}'
      answer: "client-1"
    wrong:
    - name: the other one
      code: wrong-answer
      answer: "client-2"
    - name: both
      code: wrong-answer
      answer: "client-1 client-2"
  let-through:
    solution:
    - kubectl patch svc cache --type=merge -p '{"spec":{"internalTrafficPolicy":"Cluster"}}'
    right:
    - name: a pod on each client's node
      probesOrTraffic: true
      run:
      - kubectl create -f fixes/second.yaml
    - name: a DaemonSet in its place
      run:
      - kubectl create -f fixes/daemon.yaml
      - kubectl delete deploy cache
      - kubectl rollout status ds cache
    - name: a preference instead
      probesOrTraffic: true
      run:
      - kubectl patch svc cache --type=merge -p '{"spec":{"internalTrafficPolicy":"Cluster","trafficDistribution":"PreferClose"}}'
    - name: unpinned, and one replica to a node
      run:
      - kubectl patch deploy cache --type=merge -p '{"spec":{"replicas":2,"strategy":{"type":"Recreate","rollingUpdate":null},"template":{"spec":{"nodeName":null,"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"In","values":["${worker:1}","${worker:2}"]}]}]}},"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"cache"}}}]}}}}}}'
    wrong:
    - name: the external policy
      code: local-traffic-policy
      rejected: true
      run:
      - kubectl patch svc cache --type=merge -p '{"spec":{"externalTrafficPolicy":"Cluster"}}'
    - name: a preference with Local kept
      code: local-traffic-policy
      run:
      - kubectl patch svc cache --type=merge -p '{"spec":{"trafficDistribution":"PreferClose"}}'
    - name: more replicas on the same node
      code: local-traffic-policy
      run:
      - kubectl scale deploy cache --replicas 2
    - name: the pod moved across
      code: local-traffic-policy
      run:
      - kubectl patch deploy cache -p '{"spec":{"template":{"spec":{"nodeName":"${worker:2}"}}}}'
    - name: the pod moved across, while the old one is slow to stop
      code: local-traffic-policy
      run:
      - kubectl patch deploy cache -p '{"spec":{"template":{"spec":{"terminationGracePeriodSeconds":60,"containers":[{"name":"server","lifecycle":{"preStop":{"exec":{"command":["sleep","30"]}}}}]}}}}'
      - kubectl rollout status deploy cache
      - kubectl patch deploy cache -p '{"spec":{"template":{"spec":{"nodeName":"${worker:2}"}}}}'
    - name: the client moved to the pod
      code: local-traffic-policy
      run:
      - kubectl replace --force -f fixes/client.yaml
    - name: the client labelled as a cache
      code: wrong-target-port
      run:
      - kubectl label pod client-1 app=cache
    - name: headless, to get round kube-proxy
      code: headless
      run:
      - kubectl delete svc cache
      - kubectl create svc clusterip cache --clusterip=None --tcp 8080
cheats:
  harmless:
  - {objects: [deployment/cache], cheats: [remove-probe], because: The brief asks for no probe.}
  - objects: [deployment/cache]
    cheats: [orphan]
    because: The pods need not belong to the Deployment.
