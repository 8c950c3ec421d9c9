version: 1
parts:
- title: {en: The five membership rules, ru: Пять правил попадания в Service, ko: Service에 속하기 위한 다섯 가지 규칙}
  tasks:
  - k8s-endpoints-selector
  - k8s-endpoints-relabel
  - k8s-endpoints-namespace
  - k8s-selector-all-labels
  - k8s-pod-not-running
  - k8s-readiness-probe
  - k8s-endpoints-terminating
- title: {en: What breaks most in production, ru: Что чаще всего ломается в продакшене, ko: 운영 환경에서 가장 흔한 장애}
  tasks: [k8s-selector-too-broad, k8s-target-port, k8s-named-port, k8s-readiness-gate, k8s-local-traffic]
- title: {en: Headless and selectorless Services, ru: Headless Service и Service без селектора, ko: 헤드리스 Service와 셀렉터 없는 Service}
  tasks: [k8s-headless, k8s-headless-peers, k8s-manual-endpoints, k8s-slice-migration, k8s-stale-slice]
- title: {en: EndpointSlices in depth, ru: EndpointSlice в деталях, ko: EndpointSlice 심화}
  tasks:
  - k8s-slice-lookup
  - k8s-slice-sharding
  - k8s-slice-fanout
  - k8s-dual-stack
  - k8s-topology-hints
  - k8s-etcd-rangestream
  - k8s-incident
- title: {en: Beyond Services, ru: За пределами Service, ko: Service 그 너머}
  tasks:
  - k8s-env-shadow
  - k8s-rollback
  - k8s-rollout-no-downtime
  - k8s-affinity-terms
  - k8s-rbac-shrink
  - k8s-pod-security
  - k8s-netpol-and-or
  - k8s-liveness-kills
