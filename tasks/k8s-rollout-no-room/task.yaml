version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-deployment, cka-workloads]}
restricted: true
needs: {workers: 2}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [deployments.apps, deployments.apps/scale]
  verbs: [get, update, patch]
- {resources: [pods], verbs: [delete]}
- {resources: [nodes], verbs: [get, list], clusterWide: true}
start:
- apply: start/service.yaml
- apply: start/release-3.1.yaml
- wait: {ready: deployment/gateway}
- apply: start/release-3.2.yaml
- wait: settled
symptom: no-room
guards:
  bystanders: [service/gateway]
steps:
- id: finish
  points: 10
  checks:
  - id: plan
    expect:
      holds:
        observe:
          gateway: {object: deployment/gateway}
          containers: {environmentOf: deployment/gateway}
        rules:
        - that: >-
            gateway.spec.template.metadata.labels.release == '3.2' &&
            containers.filter(c, 'POD' in c.env).all(c, c.env.BANK_TIMEOUT.value == '20s')
          else: not-the-release
        - that: >-
            gateway.spec.template.spec.affinity == start.gateway.spec.template.spec.affinity &&
            !has(gateway.spec.template.spec.nodeName)
          else: placement-changed
        - that: gateway.spec.replicas == 2
          else: not-two-replicas
          with: {found: gateway.spec.replicas}
        # Of two pods, a percentage rounds down. Where there is no surge either, the controller takes 0 for 1.
        - that: >-
            gateway.spec.strategy.type == 'RollingUpdate' &&
            [string(gateway.spec.strategy.rollingUpdate.maxUnavailable)].all(n,
              int(n.replace('%', '')) < (n.endsWith('%') ? 100 : 2))
          else: all-at-once
        - that: >-
            [gateway.spec.strategy.rollingUpdate].all(update,
              int(string(update.maxSurge).replace('%', '')) == 0 ||
              [string(update.maxUnavailable)].all(n, int(n.replace('%', '')) >= (n.endsWith('%') ? 50 : 1)))
          else: no-room
        # The two pods are replaced in turn, and each is waited for.
        - that: "!has(gateway.spec.minReadySeconds) || 2 * gateway.spec.minReadySeconds < 60"
          else: release-too-slow
          with: {seconds: gateway.spec.minReadySeconds}
  - id: gateway-backed
    expect:
      backedBy: {service: gateway, ports: [{port: 8080}], workloads: [{name: deployment/gateway, replicas: 2}]}
  - id: next-release
    expect:
      drill:
        do:
        - roll: deployment/gateway
        observe:
          pods: {objects: {kind: pod, labels: {app: gateway}}}
        throughout:
        - that: >-
            pods.exists(p, has(p.status.conditions) &&
              p.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True'))
          else: all-at-once
        eventually:
        - that: >-
            size(pods) == 2 && pods.all(p, !start.pods.exists(old, old.metadata.uid == p.metadata.uid) &&
              p.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True'))
          else: release-unfinished
        within: 60
