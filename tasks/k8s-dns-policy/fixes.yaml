version: 1
steps:
  find-stock:
    solution:
    - kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"dnsPolicy":"ClusterFirst"}}}}'
    right:
    - name: both fields removed
      run:
      - kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"dnsPolicy":null,"dnsConfig":null}}}}'
    - name: the policy for any network, and a longer name
      run:
      - >-
        kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"dnsPolicy":"ClusterFirstWithHostNet",
        "containers":[{"name":"app","env":[{"name":"BACKEND_URL","value":"http://stock.${namespace}.svc:80/"}]}]}}}}'
    wrong:
    - name: a host alias
      code: address-pinned
      run:
      - kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"hostAliases":[{"ip":"${field:service/stock:spec.clusterIP}","hostnames":["stock"]}]}}}}'
    - name: the cluster IP in the setting
      code: not-by-name
      run:
      - kubectl set env deployment/checkout BACKEND_URL=http://${field:service/stock:spec.clusterIP}/
    - name: a fixed name server
      code: name-server-pinned
      run:
      - >-
        kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"dnsPolicy":"None",
        "dnsConfig":{"nameservers":["10.96.0.10"],"searches":["${namespace}.svc.cluster.local"]}}}}}'
    - name: only the search domain
      code: not-cluster-dns
      run:
      - kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"dnsConfig":{"searches":["${namespace}.svc.cluster.local"]}}}}}'
    - name: the setting removed, so that the pod is ready
      code: not-by-name
      run: [kubectl set env deployment/checkout BACKEND_URL-]
    - name: the right policy, never rolled out
      code: rollout-paused
      run:
      - kubectl rollout pause deployment/checkout
      - kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"dnsPolicy":"ClusterFirst"}}}}'
