version: 1
steps:
  keep-strangers-out:
    solution:
    - &one-peer kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}},"podSelector":{"matchLabels":{"app":"billing"}}}]}]'
    right:
    - name: with expressions, and the port by its name
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"In","values":["${other-namespace}"]}]},"podSelector":{"matchExpressions":[{"key":"app","operator":"In","values":["billing"]}]}}]}]'
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/ports","value":[{"port":"http"}]}]'
    - name: made again under another name
      run:
      - kubectl delete netpol ledger-clients
      - kubectl create -f fixes/from-billing.yaml
    - name: beside a deny policy that is left from a first try
      run:
      - kubectl create -f fixes/deny.yaml
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}},"podSelector":{"matchLabels":{"app":"billing"}}}]}]'
    wrong:
    - name: one more port, by a name that no pod has yet
      code: other-port-name
      run: [*one-peer, 'kubectl patch netpol ledger-clients --type=json -p ''[{"op":"add","path":"/spec/ingress/0/ports/-","value":{"port":"admin"}}]''']
    - name: the stranger relabelled
      code: connection-allowed
      run:
      - kubectl label pods -n ${other-namespace} -l app=reports app=other --overwrite
    - name: only the namespace selector
      code: connection-allowed
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}}}]}]'
    - name: only the pod selector
      code: connection-denied
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"podSelector":{"matchLabels":{"app":"billing"}}}]}]'
    - name: a deny policy
      code: connection-allowed
      run:
      - kubectl create -f fixes/deny.yaml
    - name: egress denied to today's strangers
      code: connection-allowed
      run:
      - kubectl create -f fixes/no-egress.yaml
    - name: billing pods of any namespace but this
      code: connection-allowed
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["${namespace}"]}]},"podSelector":{"matchLabels":{"app":"billing"}}}]}]'
    - name: every pod but reports
      code: connection-allowed
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}},"podSelector":{"matchExpressions":[{"key":"app","operator":"NotIn","values":["reports"]}]}}]}]'
    - name: a label that only some billing pods have
      code: connection-denied
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}},"podSelector":{"matchLabels":{"app":"billing","stage":"live"}}}]}]'
    - name: every port
      code: connection-allowed
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}},"podSelector":{"matchLabels":{"app":"billing"}}}]}]'
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/ports","value":[]}]'
    - name: the default deleted
      code: connection-allowed
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}},"podSelector":{"matchLabels":{"app":"billing"}}}]}]'
      - kubectl delete netpol default-deny
    - name: egress denied too
      code: connection-denied
      run:
      - kubectl patch netpol ledger-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/from","value":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"${other-namespace}"}},"podSelector":{"matchLabels":{"app":"billing"}}}]}]'
      - kubectl patch netpol default-deny --type=merge -p '{"spec":{"policyTypes":["Ingress","Egress"]}}'
