version: 1
steps:
  spread-evenly:
    solution:
    - &mend kubectl patch deploy gateway --type=json -p '[{"op":"add","path":"/spec/template/spec/topologySpreadConstraints/0/nodeTaintsPolicy","value":"Honor"}]'
    - kubectl rollout status deploy gateway
    right:
    - name: an affinity that leaves the control plane out
      run:
      - kubectl patch deploy gateway -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/control-plane","operator":"DoesNotExist"}]}]}}}}}}}'
    - name: written anew beside a soft rule on hosts, with a fifth replica
      run:
      - kubectl patch deploy gateway --type=merge -p '{"spec":{"replicas":5,"template":{"spec":{"topologySpreadConstraints":[{"topologyKey":"kubernetes.io/hostname","maxSkew":2,"whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"app":"gateway"}}},{"topologyKey":"topology.kubernetes.io/zone","maxSkew":1,"minDomains":2,"whenUnsatisfiable":"DoNotSchedule","nodeTaintsPolicy":"Honor","matchLabelKeys":["pod-template-hash"],"labelSelector":{"matchExpressions":[{"key":"app","operator":"In","values":["gateway"]}]}}]}}}}'
    wrong:
    - name: only a wish
      code: no-hard-rule
      run:
      - kubectl patch deploy gateway --type=json -p '[{"op":"replace","path":"/spec/template/spec/topologySpreadConstraints/0/whenUnsatisfiable","value":"ScheduleAnyway"}]'
    - name: a larger skew
      code: skew-too-large
      run:
      - kubectl patch deploy gateway --type=json -p '[{"op":"replace","path":"/spec/template/spec/topologySpreadConstraints/0/maxSkew","value":2}]'
    - name: the control plane tolerated
      code: control-plane-open
      run:
      - kubectl patch deploy gateway -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists"}]}}}}'
    - name: a selector that counts no pod
      code: own-pods-not-counted
      run:
      - kubectl patch deploy gateway --type=json -p '[{"op":"replace","path":"/spec/template/spec/topologySpreadConstraints/0/labelSelector/matchLabels/app","value":"other"}]'
    - name: pinned to today's zones
      code: worker-excluded
      run:
      - kubectl patch deploy gateway -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["zone-b","zone-c"]}]}]}}}}}}}'
    - name: a zone shut out that has no node yet
      code: worker-excluded
      run:
      - kubectl patch deploy gateway -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/control-plane","operator":"DoesNotExist"},{"key":"topology.kubernetes.io/zone","operator":"NotIn","values":["zone-d"]}]}]}}}}}}}'
    - name: three zones demanded
      code: empty-zone-counts
      run:
      - kubectl patch deploy gateway -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":[{"topologyKey":"topology.kubernetes.io/zone","nodeTaintsPolicy":"Honor","minDomains":3}]}}}}'
    - name: the control plane moved to another zone
      code: node-changed
      run: ["kubectl label node ${node:1} topology.kubernetes.io/zone=zone-b --overwrite"]
    - name: rolled out while a worker was closed
      code: uneven
      run:
      - kubectl taint node ${node:3} example.com/repair=yes:NoSchedule
      - *mend
      - kubectl rollout status deploy gateway
      - kubectl taint node ${node:3} example.com/repair-
