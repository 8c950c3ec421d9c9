version: 1
steps:
  cover-the-nodes:
    solution:
    - &select kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"nodeSelector":{"example.com/base-image":null,"example.com/team":"shop"}}}}}'
    - &tolerate kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}}}}'
    - kubectl rollout status ds log-agent
    right:
    - name: a required affinity, and a toleration beside the old one
      run:
      - kubectl patch ds log-agent --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"node-role.kubernetes.io/control-plane","operator":"Exists"}}]'
      - kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"nodeSelector":null,"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/team","operator":"In","values":["shop"]}]}]}}}}}}}'
    - name: deleted and made again
      run: [kubectl delete ds log-agent, kubectl create -f fixes/agent.yaml]
    - name: never evicted by a taint either
      run:
      - *select
      - kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists"},{"operator":"Exists","effect":"NoExecute"}]}}}}'
    wrong:
    - name: the taint removed
      code: taints-changed
      run: ["kubectl taint node ${node:1} node-role.kubernetes.io/control-plane-", *select]
    - name: the old label put back
      code: node-relabelled
      run: ["kubectl label node ${node:3} example.com/base-image=bullseye --overwrite", *tolerate]
    - name: every taint tolerated
      code: tolerates-too-much
      run:
      - *select
      - kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
    - name: a Deployment with as many replicas
      code: object-missing
      run: [kubectl delete ds log-agent, kubectl create -f fixes/deployment.yaml]
    - {name: the selector alone, code: control-plane-closed, run: [*select]}
    - name: both of today's images listed
      code: shop-node-ruled-out
      run:
      - *select
      - *tolerate
      - kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/base-image","operator":"In","values":["bullseye","bookworm"]}]}]}}}}}}}'
    - name: any team but the lab
      code: other-node-allowed
      run:
      - *tolerate
      - kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"nodeSelector":null,"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"example.com/team","operator":"NotIn","values":["lab"]}]}]}}}}}}}'
    - name: only one kind of processor
      code: shop-node-ruled-out
      run:
      - *select
      - *tolerate
      - kubectl patch ds log-agent -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/arch":"amd64"}}}}}'
