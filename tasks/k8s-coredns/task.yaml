version: 1
about: {difficulty: medium, minutes: 12, domains: [cka-troubleshooting, cka-networking]}
restricted: true
needs: {realNodes: true, nodeShell: true, nodes: 3, workers: 2}
permissions:
- {resources: [pods/exec], verbs: [get, create]}
- resources: [services, endpointslices.discovery.k8s.io, replicasets.apps, pods/log, events]
  verbs: [get, list, watch]
  clusterWide: true
- {resources: [pods], verbs: [get, list, watch, delete], clusterWide: true}
- {resources: [configmaps, deployments.apps, deployments.apps/scale], verbs: [get, list, watch, update, patch], clusterWide: true}
start:
- apply: start/all.yaml
# With no `reload`, a restart is needed on every node image. With no `forward`, no query leaves the cluster.
- onNode:
    node: ${node:1}
    command:
    - sh
    - -ec
    - |
      system() { kubectl --kubeconfig /etc/kubernetes/admin.conf -n kube-system "$@"; }
      corefile='.:53 {
          errors
          health
          ready
          kubernetes shop.internal in-addr.arpa ip6.arpa {
              pods insecure
              fallthrough in-addr.arpa ip6.arpa
          }
          prometheus :9153
          loadbalance
      }
      '
      system patch configmap coredns -p "$(jq -n --arg text "$corefile" '{data: {Corefile: $text}}')"
      system rollout restart deployment coredns
- wait: {ready: deployment/orders}
- wait:
    holds:
      observe:
        # Its words only spare a wait. What passes is decided by the look-ups.
        coredns: &coredns
          onNode:
            node: ${node:1}
            command:
            - sh
            - -c
            - |
              get() { kubectl --kubeconfig /etc/kubernetes/admin.conf --request-timeout 5s get --raw "$1"; }
              {
                get /apis/apps/v1/namespaces/kube-system/deployments/coredns
                get /api/v1/namespaces/kube-system/configmaps/coredns
                get '/api/v1/namespaces/kube-system/pods?labelSelector=k8s-app%3Dkube-dns'
              } | jq -rs '
                .[0] as $deployment | .[1] as $config
                | [.[2].items[] | select(.metadata.deletionTimestamp == null)] as $pods
                | ([$config.metadata.managedFields[].time] | max) as $written
                | [$pods[].status.conditions[]? | select(.type == "Ready" and .status == "True").lastTransitionTime] as $ready
                | ($deployment | .status.observedGeneration == .metadata.generation
                    and ([(.status.updatedReplicas // 0), ($pods | length), ($ready | length)] | unique) == [.spec.replicas]) as $rolled
                | (select($rolled) | "rolled-out"),
                  (select($rolled and all($ready[]; now - fromdate > 20)) | "at-rest"),
                  (select([$deployment.spec.template.spec.volumes[].configMap.name // empty] == ["coredns"])
                   | (select([$config.data.Corefile | splits("\n") | select(test("kubernetes|rewrite|import"))]
                        == ["    kubernetes shop.internal in-addr.arpa ip6.arpa {"]) | "zone-unchanged"),
                     (select($rolled and any($pods[].status.containerStatuses[0].state.running.startedAt; . < $written)) | "older"),
                     (select(any($pods[] | select(.metadata.creationTimestamp >= $written).status.containerStatuses[]?;
                        (.ready | not) and (.state.terminated // .lastState.terminated).exitCode == 1)) | "crashing"))'
      rules:
      - that: coredns.output.contains('rolled-out')
symptom: zone-not-served
guards:
  bystanders: [service/orders]
steps:
- id: mend-names
  points: 10
  checks:
  - id: configured
    expect:
      holds:
        observe:
          orders: {object: deployment/orders}
          coredns: *coredns
        rules:
        - that: >-
            [orders.spec.template.spec].all(s, !has(s.hostAliases) && !has(s.dnsConfig) && s.dnsPolicy == 'ClusterFirst')
          else: cluster-dns-bypassed
        - that: orders.spec.template.spec.affinity == start.orders.spec.template.spec.affinity
          else: affinity-changed
        - that: "!coredns.output.contains('zone-unchanged')"
          else: zone-not-served
        - that: "!coredns.output.contains('crashing')"
          else: dns-crashing
  - id: old-names
    expect:
      holds:
        observe:
          service: {object: service/orders}
          coredns: *coredns
          # Eight times, since each query goes to one of the DNS pods by chance.
          seen:
            exec:
              in: deployment/orders
              container: server
              command:
              - sh
              - -c
              - &lookup |
                for _ in 1 2 3 4 5 6 7 8; do
                  address=$(timeout 2 nslookup -type=a "$0" | sed -n '/^Name:/,$s/^Address: *//p' | grep .) || exit 1
                done
                echo "$address"
              - orders.${namespace}.svc.cluster.local.
          others:
            exec:
              in: deployment/orders
              container: server
              command: [sh, -c, *lookup, kubernetes.default.svc.cluster.local.]
        rules:
        - that: "!coredns.output.contains('older') || seen.all(r, r.output == service.spec.clusterIP)"
          else: configuration-not-loaded
        - that: seen.all(r, r.output == service.spec.clusterIP)
          else: name-unresolved
          within: 60
          hopelessIf: coredns.output.contains('at-rest')
        - that: "!seen.all(r, r.output == service.spec.clusterIP) || others.all(r, r.exit == 0)"
          else: other-names-unresolved
          within: 60
          hopelessIf: coredns.output.contains('at-rest')
  - id: new-name
    expect:
      drill:
        do:
        - apply: drill/service.yaml
        observe:
          services: {objects: {kind: service, name: newcomer}}
          seen:
            exec:
              in: deployment/orders
              container: server
              command: [sh, -c, *lookup, "newcomer.${namespace}.svc.cluster.local."]
        eventually:
        - that: services.exists(s, seen.all(r, r.output == s.spec.clusterIP))
          else: new-name-unresolved
        # A cache that the learner has added may hold an earlier answer for 30 s.
        within: 40
