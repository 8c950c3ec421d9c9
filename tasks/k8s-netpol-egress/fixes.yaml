version: 1
steps:
  fence-orders:
    solution:
    - &types >-
      kubectl patch netpol orders-egress --type=merge -p '{"spec":{"policyTypes":["Egress"]}}'
    - &dns >-
      kubectl patch netpol orders-egress --type=json -p
      '[{"op":"add","path":"/spec/egress/-","value":{"to":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"kube-system"}},"podSelector":{"matchLabels":{"k8s-app":"kube-dns"}}}],"ports":[{"port":53,"protocol":"UDP"},{"port":53,"protocol":"TCP"}]}}]'
    right:
    - {name: "applied anew, with the ports by their names", run: [kubectl apply -f fixes/orders-egress.yaml]}
    - {name: two more policies beside it, run: [kubectl create -f fixes/beside.yaml]}
    wrong:
    - name: one more port, by a name that no pod has yet
      code: other-port-name
      run: [*types, *dns, 'kubectl patch netpol orders-egress --type=json -p ''[{"op":"add","path":"/spec/egress/0/ports/-","value":{"port":"admin"}}]''']
    - {name: only the names mended, code: connection-denied, run: [*dns]}
    - {name: only the inbound traffic mended, code: connection-denied, run: [*types]}
    - name: a policy that selects nobody
      code: connection-allowed
      run: ['kubectl patch netpol orders-egress --type=merge -p ''{"spec":{"podSelector":{"matchLabels":{"app":"nobody"}}}}''']
    - name: all egress allowed
      code: connection-allowed
      run: [*types, 'kubectl patch netpol orders-egress --type=json -p ''[{"op":"add","path":"/spec/egress/-","value":{}}]''']
    - name: port 53 to anywhere
      code: connection-allowed
      run: [*types, *dns, 'kubectl patch netpol orders-egress --type=json -p ''[{"op":"remove","path":"/spec/egress/1/to"}]''']
    - name: DNS over UDP alone
      code: connection-denied
      run: [*types, *dns, 'kubectl patch netpol orders-egress --type=json -p ''[{"op":"remove","path":"/spec/egress/1/ports/1"}]''']
    - name: the name server sought in this namespace
      code: connection-denied
      run: [*types, *dns, 'kubectl patch netpol orders-egress --type=json -p ''[{"op":"remove","path":"/spec/egress/1/to/0/namespaceSelector"}]''']
    - name: only the front end let in again
      code: connection-denied
      run: [*dns, 'kubectl patch netpol orders-egress --type=merge -p ''{"spec":{"ingress":[{"from":[{"podSelector":{"matchLabels":{"app":"front"}}}]}]}}''']
    - name: the pods given another resolver
      code: pods-changed
      run: [*types, *dns, 'kubectl patch deploy orders -p ''{"spec":{"template":{"spec":{"dnsPolicy":"Default"}}}}''']
