version: 1
parts:
- title: {en: The five membership rules, ru: Пять правил попадания в Service, ko: Service에 속하기 위한 다섯 가지 규칙}
  topic: services
  tasks:
  - k8s-endpoints-selector
  - k8s-endpoints-relabel
  - k8s-endpoints-namespace
  - k8s-selector-all-labels
  - k8s-pod-not-running
  - k8s-readiness-probe
  - k8s-endpoints-terminating
- title: {en: What breaks most in production, ru: Что чаще всего ломается в продакшене, ko: 운영 환경에서 가장 흔한 장애}
  topic: services
  tasks: [k8s-selector-too-broad, k8s-target-port, k8s-named-port, k8s-readiness-gate, k8s-local-traffic]
- title: {en: Headless and selectorless Services, ru: Headless Service и Service без селектора, ko: 헤드리스 Service와 셀렉터 없는 Service}
  topic: services
  tasks: [k8s-headless, k8s-headless-peers, k8s-manual-endpoints, k8s-slice-migration, k8s-stale-slice]
- title: {en: EndpointSlices in depth, ru: EndpointSlice в деталях, ko: EndpointSlice 심화}
  topic: services
  tasks:
  - k8s-slice-lookup
  - k8s-slice-sharding
  - k8s-slice-fanout
  - k8s-dual-stack
  - k8s-topology-hints
  - k8s-etcd-rangestream
  - k8s-incident
  - k8s-service-down
- title: {en: Config and Secrets, ru: Конфигурация и Secret, ko: 설정과 Secret}
  topic: config
  tasks:
  - k8s-config-stale
  - k8s-config-key
  - k8s-env-shadow
  - k8s-secret-newline
  - k8s-immutable-config
  - k8s-secret-move
  - k8s-mount-hides
  - k8s-subpath-stale
- title: {en: Pods and containers, ru: Поды и контейнеры, ko: 파드와 컨테이너}
  topic: pods
  tasks:
  - k8s-image-pull
  - k8s-sidecar-order
  - k8s-crash-logs
  - k8s-command-args
  - k8s-init-wait
  - k8s-loopback-bind
  - k8s-liveness-kills
  - k8s-slow-start
  - k8s-liveness-dependency
  - k8s-graceful-stop
  - k8s-readonly-root
  - k8s-debug-ephemeral
- title: {en: Rollouts and workloads, ru: Выкатки и рабочие нагрузки, ko: 롤아웃과 워크로드}
  topic: rollouts
  tasks:
  - k8s-rollout-paused
  - k8s-rollback
  - k8s-canary
  - k8s-blue-green
  - k8s-rollout-no-room
  - k8s-statefulset-stuck
  - k8s-daemonset-gap
  - k8s-hpa-idle
  - k8s-selector-change
  - k8s-rollout-no-downtime
- title: {en: Jobs, ru: Job и CronJob, ko: Job과 CronJob}
  topic: jobs
  tasks:
  - k8s-job-failed
  - k8s-job-indexed
  - k8s-job-sidecar
  - k8s-cron-timezone
  - k8s-cron-blocked
  - k8s-cron-pileup
  - k8s-job-failure-policy
- title: {en: Scheduling and resources, ru: Планирование и ресурсы, ko: 스케줄링과 리소스}
  topic: scheduling
  tasks:
  - k8s-requests-too-big
  - k8s-limitrange-default
  - k8s-quota-surge
  - k8s-affinity-terms
  - k8s-dedicated-node
  - k8s-spread-stuck
  - k8s-preemption
  - k8s-resize-in-place
  - k8s-oom
  - k8s-scratch-evicted
- title: {en: Storage, ru: Хранилище, ko: 스토리지}
  topic: storage
  tasks:
  - k8s-pvc-pending
  - k8s-pv-zone
  - k8s-wait-for-consumer
  - k8s-pv-released
  - k8s-single-writer
  - k8s-pvc-terminating
  - k8s-data-lost
- title: {en: RBAC and admission, ru: RBAC и контроль допуска, ko: RBAC와 어드미션}
  topic: access
  tasks:
  - k8s-rbac-api-group
  - k8s-rbac-subresource
  - k8s-rbac-subject
  - k8s-service-account
  - k8s-rbac-shrink
  - k8s-pod-security
  - k8s-webhook-gone
  - k8s-admission-policy
- title: {en: NetworkPolicies, ru: Сетевые политики, ko: 네트워크 정책}
  topic: policies
  tasks:
  - k8s-netpol-allow
  - k8s-netpol-and-or
  - k8s-netpol-egress
- title: {en: DNS and Ingress, ru: DNS и Ingress, ko: DNS와 Ingress}
  topic: dns
  tasks:
  - k8s-dns-policy
  - k8s-coredns
  - k8s-ingress-routes
- title: {en: Cluster operations, ru: Обслуживание кластера, ko: 클러스터 운영}
  topic: operations
  tasks:
  - k8s-drain-budget
  - k8s-budget-blocks
  - k8s-namespace-stuck
  - k8s-node-not-ready
  - k8s-scheduler-down
- title: {en: "CRDs, kustomize and Helm", ru: "CRD, kustomize и Helm", ko: "CRD, kustomize, Helm"}
  topic: tools
  tasks:
  - k8s-api-removed
  - k8s-crd-schema
  - k8s-kustomize-overlay
  - k8s-helm-values
- title: {en: Large lists, ru: Большие списки, ko: 큰 목록}
  topic: operations
  tasks:
  - k8s-list-streaming
- title: {en: Building from nothing, ru: Создание с нуля, ko: 처음부터 만들기}
  topic: building
  tasks:
  - k8s-make-deployment
  - k8s-make-sidecar
  - k8s-make-job
  - k8s-make-cronjob
  - k8s-make-probes
  - k8s-make-secret
  - k8s-make-quota
  - k8s-make-role
  - k8s-make-autoscaler
  - k8s-make-nodeport
  - k8s-make-ingress
  - k8s-make-policy
