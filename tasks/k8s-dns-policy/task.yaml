version: 1
about: {difficulty: easy, minutes: 8, domains: [cka-networking, cka-troubleshooting, ckad-networking]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, services, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/all.yaml
- wait: {ready: deployment/stock}
- wait: {published: stock}
- wait: {running: deployment/checkout}
symptom: not-cluster-dns
guards:
  bystanders: [service/stock, deployment/stock]
steps:
- id: find-stock
  points: 10
  checks:
  - id: by-name
    expect:
      holds:
        observe:
          checkout: {object: deployment/checkout}
          settings: {environmentOf: deployment/checkout}
          files: {filesOf: deployment/checkout}
        rules:
        - that: >-
            settings.filter(c, c.container == 'app').all(c, c.env.BACKEND_URL.value.matches(
              '^http://stock([.]${namespace}([.]svc([.][a-z0-9.-]*)?)?)?(:80)?(/.*)?$'))
          else: not-by-name
        - that: >-
            !has(checkout.spec.template.spec.hostAliases) && !files.exists(c, '/etc/hosts' in c.mounts)
          else: address-pinned
        - that: >-
            [checkout.spec.template.spec].all(pod, !has(pod.dnsConfig) || !has(pod.dnsConfig.nameservers)) &&
            !files.exists(c, '/etc/resolv.conf' in c.mounts)
          else: name-server-pinned
        # On the node's network, ClusterFirst acts as Default.
        - that: >-
            [checkout.spec.template.spec].all(pod,
              pod.dnsPolicy == 'ClusterFirstWithHostNet' || pod.dnsPolicy == 'ClusterFirst' && !has(pod.hostNetwork))
          else: not-cluster-dns
  - id: reached
    expect:
      holds:
        observe:
          stock: {podsOf: deployment/stock}
          reply: {exec: {in: deployment/checkout, container: app, command: [wget, -T, "3", -Y, "off", -qO-, "http://stock/"]}}
        rules:
        - that: reply.all(r, stock.exists(p, p.metadata.name == r.output))
          else: stock-not-reached
          within: 35
