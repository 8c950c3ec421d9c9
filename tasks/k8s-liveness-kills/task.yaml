version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-observability, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: {running: deployment/orders}
- wait: {ready: pod/client}
symptom: pod-crashing
guards:
  lift: {deployment/orders: [probes]}
steps:
- id: mend-liveness
  points: 10
  checks:
  - id: orders-backed
    expect:
      backedBy:
        service: orders
        ports: [{port: 80}]
        workloads: [{name: deployment/orders, replicas: 2, followsSwitch: true}]
  - id: probe
    expect:
      holds:
        observe:
          orders: {object: deployment/orders}
        rules:
        - that: orders.spec.template.spec.containers.exists(c, c.name == 'server' && has(c.livenessProbe))
          else: no-liveness-probe
        - that: >-
            orders.spec.template.spec.containers.filter(c, c.name == 'server').all(c,
              (has(c.startupProbe) ? [c.startupProbe, c.livenessProbe] : [c.livenessProbe]).all(p,
                (has(p.initialDelaySeconds) ? p.initialDelaySeconds : 0) + p.periodSeconds + p.timeoutSeconds +
                  (p.failureThreshold - 1) * (p.periodSeconds > p.timeoutSeconds ? p.periodSeconds : p.timeoutSeconds) <= 10))
          else: liveness-too-slow
        - that: >-
            orders.spec.template.spec.containers.filter(c, c.name == 'server').all(c, !has(c.livenessProbe.tcpSocket))
          else: liveness-only-connects
        - that: >-
            orders.spec.template.spec.containers.filter(c, c.name == 'server').all(c,
              c.resources.limits.memory == start.orders.spec.template.spec.containers[0].resources.limits.memory)
          else: limit-changed
  - id: orders-traffic
    expect:
      traffic: {service: orders, from: client}
  - id: sound
    expect:
      drill:
        do:
        - patch: {object: "pod/${pod:deployment/orders:2}", merge: {metadata: {annotations: {ready: "false"}}}}
        observe:
          pods: {podsOf: deployment/orders}
        throughout:
        - that: >-
            pods.all(p, p.status.containerStatuses.all(c, has(c.state.running)) && start.pods.exists(old,
              old.metadata.uid == p.metadata.uid &&
              old.status.containerStatuses.map(c, c.restartCount) == p.status.containerStatuses.map(c, c.restartCount)))
          else: sound-server-restarted
        for: 13
  - id: hang
    expect:
      drill:
        do:
        - exec: {in: "pod/${pod:deployment/orders:1}", container: server, command: [killall, -STOP, httpd]}
        undo:
        - exec: {in: "pod/${pod:deployment/orders:1}", container: server, command: [killall, -CONT, httpd]}
        observe:
          hung: {object: "pod/${pod:deployment/orders:1}"}
        eventually:
        - that: >-
            hung.status.containerStatuses.exists(c, c.name == 'server' && (!has(c.state.running) ||
              start.hung.status.containerStatuses.exists(old, old.name == c.name && old.restartCount < c.restartCount)))
          else: hang-not-ended
        # The rule above bounds the probe. The rest is for a kubelet on a busy machine to act and report.
        within: 60
