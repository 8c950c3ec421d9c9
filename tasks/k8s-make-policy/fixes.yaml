version: 1
steps:
  one-client:
    solution:
    - &make kubectl apply -f fixes/policy.yaml
    right:
    - {name: one policy that closes and one that opens the port by name, run: [kubectl create -f fixes/deny-then-allow.yaml]}
    - {name: the namespace and both directions spelt out, run: [kubectl create -f fixes/spelt-out.yaml]}
    wrong:
    - name: the Service's port
      code: connection-denied
      run:
      - *make
      - kubectl patch netpol prices-clients --type=merge -p '{"spec":{"ingress":[{"from":[{"podSelector":{"matchLabels":{"app":"checkout"}}}],"ports":[{"port":80}]}]}}'
    - name: the client and the port as two rules
      code: connection-allowed
      run:
      - *make
      - kubectl patch netpol prices-clients --type=merge -p '{"spec":{"ingress":[{"from":[{"podSelector":{"matchLabels":{"app":"checkout"}}}]},{"ports":[{"port":7000}]}]}}'
    - name: that label in any namespace
      code: connection-allowed
      run:
      - *make
      - kubectl patch netpol prices-clients --type=merge -p '{"spec":{"ingress":[{"from":[{"namespaceSelector":{},"podSelector":{"matchLabels":{"app":"checkout"}}}],"ports":[{"port":7000}]}]}}'
    - name: everyone but today's other pod
      code: connection-allowed
      run:
      - *make
      - kubectl patch netpol prices-clients --type=merge -p '{"spec":{"ingress":[{"from":[{"podSelector":{"matchExpressions":[{"key":"app","operator":"NotIn","values":["reports"]}]}}],"ports":[{"port":7000}]}]}}'
    - name: every pod selected
      code: connection-denied
      run:
      - *make
      - kubectl patch netpol prices-clients --type=merge -p '{"spec":{"podSelector":{"matchLabels":null}}}'
    - name: outgoing connections closed too
      code: connection-denied
      run:
      - *make
      - kubectl patch netpol prices-clients --type=merge -p '{"spec":{"policyTypes":["Ingress","Egress"]}}'
    - name: one more port, by a name that no pod has yet
      code: other-port-name
      run:
      - *make
      - kubectl patch netpol prices-clients --type=merge -p '{"spec":{"ingress":[{"from":[{"podSelector":{"matchLabels":{"app":"checkout"}}}],"ports":[{"port":7000},{"port":"admin"}]}]}}'
