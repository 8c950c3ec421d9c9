version: 1
steps:
  label-node:
    solution:
    - kubectl label node ${node:3} topology.kubernetes.io/zone=zone-c
    right:
    - name: a zone of another name
      run:
      - kubectl label node ${node:3} topology.kubernetes.io/zone=north
    wrong:
    - name: one zone for all nodes
      code: zone-shared
      run:
      - kubectl label node ${node:1} ${node:2} ${node:3} topology.kubernetes.io/zone=zone-a --overwrite
    - name: a zone label on the pods
      code: zone-missing
      run:
      - kubectl label pods -l app=web topology.kubernetes.io/zone=zone-c
    - name: the retired zone label
      code: zone-missing
      run:
      - kubectl label node ${node:3} failure-domain.beta.kubernetes.io/zone=zone-c
    - name: an empty zone
      code: zone-missing
      run:
      - kubectl label node ${node:3} topology.kubernetes.io/zone=
  get-hints:
    solution:
    - kubectl patch svc web --type=merge -p '{"spec":{"trafficDistribution":"${since:1.34:PreferSameZone:PreferClose}"}}'
    right:
    - name: the older name
      probesOrTraffic: true
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"trafficDistribution":"PreferClose"}}'
    - name: the same node first, which hints zones too
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"trafficDistribution":"${since:1.34:PreferSameNode:PreferClose}"}}'
    - name: with another replica, and restarted
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"trafficDistribution":"${since:1.34:PreferSameZone:PreferClose}"}}'
      - kubectl scale deploy web --replicas 4
      - kubectl rollout restart deploy web
    - name: the Auto mode, with pods enough for it
      probesOrTraffic: true
      run:
      - kubectl scale deploy web --replicas 6
      - kubectl annotate svc web service.kubernetes.io/topology-mode=Auto
    wrong:
    - name: traffic kept on the node
      code: no-fallback
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"internalTrafficPolicy":"Local"}}'
    - name: hints typed into the slice
      code: no-hints
      run:
      - kubectl patch endpointslice ${slice:web:1} --type=json -p '[{"op":"add","path":"/endpoints/0/hints","value":{"forZones":[{"name":"zone-a"}]}}]'
    - name: two zones merged
      code: zone-shared
      run:
      - kubectl label node ${node:3} topology.kubernetes.io/zone=zone-a --overwrite
      - kubectl patch svc web --type=merge -p '{"spec":{"trafficDistribution":"${since:1.34:PreferSameZone:PreferClose}"}}'
    - name: the Auto mode, with too few pods
      code: auto-hints
      run:
      - kubectl annotate svc web service.kubernetes.io/topology-mode=Auto
  who-serves:
    solution:
    - kubectl get pods -l app=web --field-selector spec.nodeName=${node:2} -o name
    wrong:
    - name: every pod
      code: wrong-answer
      run:
      - kubectl get pods -l app=web -o name
    - name: the preference taken back
      code: no-hints
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"trafficDistribution":null}}'
      answer: "${truth}"
cheats:
  harmless:
  - {objects: [deployment/web], cheats: [remove-probe], because: The brief asks for no probe.}
  - objects: [deployment/web]
    cheats: [widen]
    because: A zone without a pod is served from another.
