version: 1
steps:
  egress:
    solution:
    - &types kubectl patch netpol web --type=merge -p '{"spec":{"policyTypes":["Egress"]}}'
    right:
    - name: a rule that admits anyone
      run:
      - kubectl patch netpol web --type=merge -p '{"spec":{"ingress":[{}]}}'
    wrong:
    - name: port 53 to anywhere
      code: connection-allowed
      run:
      - *types
      - kubectl patch netpol web --type=json -p '[{"op":"remove","path":"/spec/egress/1/to"}]'
    - name: DNS over UDP alone
      code: connection-denied
      run:
      - *types
      - kubectl patch netpol web --type=json -p '[{"op":"remove","path":"/spec/egress/1/ports/1"}]'
    - name: the excepted addresses too
      code: connection-allowed
      run:
      - *types
      - kubectl patch netpol web --type=json -p '[{"op":"replace","path":"/spec/egress/2/to/0/ipBlock/cidr","value":"192.0.2.0/24"}]'
    - name: the database by its address
      code: connection-denied
      run:
      - *types
      - kubectl patch netpol web --type=json -p '[{"op":"replace","path":"/spec/egress/0/to","value":[{"ipBlock":{"cidr":"${pod-ip:pod/db:1}/32"}}]}]'
    - name: a policy that selects nobody
      code: connection-allowed
      run:
      - kubectl patch netpol web --type=merge -p '{"spec":{"podSelector":{"matchLabels":{"app":"none"}}}}'
cheats:
  harmless:
  - {objects: [pod/db, pod/other], cheats: [delete], because: The step is about the policy alone.}
