version: 1
steps:
  both-families:
    solution:
    - kubectl patch svc web --type=merge -p '{"spec":{"ipFamilyPolicy":"RequireDualStack"}}'
    right:
    - name: preferred
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"ipFamilyPolicy":"PreferDualStack"}}'
    - name: made again with IPv6 first
      probesOrTraffic: true
      run:
      - kubectl replace --force -f fixes/ipv6-first.yaml
    - name: with both families listed, and a restart
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"ipFamilyPolicy":"RequireDualStack","ipFamilies":["IPv4","IPv6"]}}'
      - kubectl rollout restart deploy web
    wrong:
    - name: IPv6 only
      code: single-stack
      run:
      - kubectl replace --force -f fixes/ipv6-only.yaml
    - name: a second Service
      code: single-stack
      run:
      - kubectl create -f fixes/second.yaml
    - name: a hand-made IPv6 slice
      code: hand-written-slice
      run:
      - kubectl create -f fixes/slice.yaml
    - name: both families listed under the old policy
      code: single-stack
      rejected: true
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"ipFamilies":["IPv4","IPv6"]}}'
    - name: headless, with both families
      code: headless
      run:
      - kubectl delete svc web
      - kubectl create svc clusterip web --clusterip=None --tcp 8080
      - kubectl patch svc web --type=merge -p '{"spec":{"ipFamilyPolicy":"RequireDualStack"}}'
  ipv6-slice:
    solution:
    - kubectl get endpointslices -l kubernetes.io/service-name=web -o jsonpath='{.items[?(@.addressType=="IPv6")].metadata.name}'
    wrong:
    - name: the IPv4 one
      code: wrong-answer
      run:
      - kubectl get endpointslices -l kubernetes.io/service-name=web -o jsonpath='{.items[?(@.addressType=="IPv4")].metadata.name}'
  endpoints-family:
    solution:
    - kubectl get endpoints web
    answer: "IPv4"
    right:
    - name: for short
      answer: "v4"
    - name: after making IPv6 the first
      run:
      - kubectl replace --force -f fixes/ipv6-first.yaml
      answer: "IPv6"
    wrong:
    - name: the second family
      code: wrong-answer
      answer: "IPv6"
    - name: both
      code: wrong-answer
      answer: "IPv4, IPv6"
    - name: back to one family
      code: single-stack
      run:
      - kubectl patch svc web --type=merge -p '{"spec":{"ipFamilyPolicy":"SingleStack"}}'
      answer: "IPv4"
cheats:
  harmless:
  - {objects: [deployment/web], cheats: [remove-probe], because: The brief asks for no probe.}
