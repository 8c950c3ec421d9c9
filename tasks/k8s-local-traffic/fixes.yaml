version: 1
steps:
  find-client:
    solution:
    - kubectl get pods --field-selector 'spec.nodeName!=${worker:1}' -o name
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
