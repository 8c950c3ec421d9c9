version: 1
steps:
  mend-names:
    solution:
    - &mend >-
      kubectl patch configmap coredns -n kube-system -p
      '{"data":{"Corefile":".:53 {\n    errors\n    health\n    ready\n    kubernetes cluster.local in-addr.arpa ip6.arpa {\n        pods insecure\n        fallthrough in-addr.arpa ip6.arpa\n    }\n    prometheus :9153\n    loadbalance\n}\n"}}'
    - &restart kubectl rollout restart deployment coredns -n kube-system
    right:
    - name: both zones and a cache, and the pods deleted
      run:
      - >-
        kubectl patch configmap coredns -n kube-system -p
        '{"data":{"Corefile":".:53 {\n    errors\n    health\n    ready\n    kubernetes cluster.local shop.internal in-addr.arpa ip6.arpa\n    cache 30\n    reload\n}\n"}}'
      - kubectl delete pods -l k8s-app=kube-dns --wait=false -n kube-system
    - name: a server block of its own for the cluster's zone
      run:
      - >-
        kubectl patch configmap coredns -n kube-system -p
        '{"data":{"Corefile":"cluster.local:53 {\n    errors\n    kubernetes\n}\n.:53 {\n    errors\n    health\n    ready\n    kubernetes shop.internal in-addr.arpa ip6.arpa {\n        pods insecure\n    }\n}\n"}}'
      - *restart
    wrong:
    - name: only restarted
      code: zone-not-served
      run: [*restart]
    - name: the name written into the pods
      code: cluster-dns-bypassed
      run:
      - >-
        kubectl patch deploy orders -p
        '{"spec":{"template":{"spec":{"hostAliases":[{"ip":"${field:service/orders:spec.clusterIP}","hostnames":["orders"]}]}}}}'
    - name: a hosts block
      code: other-names-unresolved
      run:
      - >-
        kubectl patch configmap coredns -n kube-system -p
        '{"data":{"Corefile":".:53 {\n    health\n    ready\n    hosts {\n        ${field:service/orders:spec.clusterIP} orders.${namespace}.svc.cluster.local\n    }\n}\n"}}'
      - *restart
    - name: a hosts block with every name of today
      code: new-name-unresolved
      run:
      - >-
        kubectl patch configmap coredns -n kube-system -p
        '{"data":{"Corefile":".:53 {\n    health\n    ready\n    hosts {\n        ${field:service/orders:spec.clusterIP} orders.${namespace}.svc.cluster.local\n        10.96.0.1 kubernetes.default.svc.cluster.local\n    }\n}\n"}}'
      - *restart
    - name: mended, and not restarted
      code: configuration-not-loaded
      run: [*mend]
    - name: a misspelt plugin
      code: dns-crashing
      run:
      - >-
        kubectl patch configmap coredns -n kube-system -p
        '{"data":{"Corefile":".:53 {\n    health\n    ready\n    kubernets cluster.local\n}\n"}}'
      - *restart
