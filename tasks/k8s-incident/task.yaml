version: 1
about: {difficulty: hard, minutes: 25, domains: [ckad-networking, cka-networking, cka-troubleshooting]}
restricted: true
needs: {otherNamespace: shared}
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale]
  verbs: [get, create, update, patch, delete]
- {resources: [nodes], verbs: [get, list, patch, update], clusterWide: true, optional: true}
draw:
  step: repair
  targets: [cart, payments, stock]
  hands: [2, 1]
  faults:
  - id: selector-value
    group: selector
    symptom: selector-value-mismatch
    also: [selector-value-mismatch]
    changes:
    - object: "service/${target}"
      merge: {spec: {selector: {app: "${target}-v1"}}}
  - id: selector-key
    group: selector
    symptom: selector-key-missing
    also: [selector-key-missing]
    changes:
    - object: "service/${target}"
      merge: {spec: {selector: {track: stable}}}
    - object: "deployment/${target}"
      merge: {metadata: {labels: {track: stable}}}
  - id: too-broad
    group: selector
    symptom: selector-too-broad
    also: [selector-too-broad]
    changes:
    - object: "deployment/mailer"
      merge: {spec: {selector: {matchLabels: {app: "${target}"}}, template: {metadata: {labels: {app: "${target}"}}}}}
  - id: namespace
    symptom: not-an-alias
    also: [pods-in-other-namespace]
    changes:
    - object: "deployment/${target}"
      merge: {metadata: {namespace: "${other-namespace}"}}
    checks:
    - id: "${target}-backed"
      expect:
        aliasFor:
          service: "${target}"
          ports: [{port: 80}]
          workloads: [{name: "deployment/${target}", labels: {app: "${target}"}, followsSwitch: true}]
  - id: replicas
    group: pods
    symptom: too-few-replicas
    also: [no-pods, too-few-replicas]
    changes:
    - object: "deployment/${target}"
      merge: {spec: {replicas: 0}}
  - id: scheduling
    group: pods
    symptom: pod-unschedulable
    also: [pod-no-ip, pod-unschedulable, nodeSelector]
    changes:
    - object: "deployment/${target}"
      merge: {spec: {template: {spec: {nodeSelector: {"${namespace}/pool": batch}}}}}
  - id: probe
    group: pods
    symptom: pod-not-ready
    also: [pod-not-ready, readiness-probe]
    changes:
    - object: "deployment/${target}"
      merge: {spec: {template: {spec: {containers: [{name: server, readinessProbe: {httpGet: {path: /healthz}}}]}}}}
  - id: gate
    group: pods
    symptom: field-differs
    also: [readiness-gate]
    changes:
    - object: "deployment/${target}"
      merge: {spec: {template: {spec: {readinessGates: [{conditionType: example.com/lb-registered}]}}}}
    checks:
    - id: "${target}-no-gate"
      expect:
        field: {object: "deployment/${target}", path: "spec.template.spec.readinessGates[*].conditionType", is: absent}
  - id: target-port
    group: ports
    symptom: wrong-target-port
    also: [wrong-target-port, target-port-not-declared, targetPort]
    changes:
    - object: "service/${target}"
      merge: {spec: {ports: [{name: http, port: 80}]}}
  - id: port-name
    group: ports
    symptom: named-port-missing
    also: [named-port-missing, named-port]
    changes:
    - object: "service/${target}"
      merge: {spec: {ports: [{name: http, port: 80, targetPort: web}]}}
  - id: protocol
    group: ports
    symptom: protocol-mismatch
    also: [protocol-mismatch, udp]
    changes:
    - object: "service/${target}"
      merge: {spec: {ports: [{name: http, port: 80, targetPort: 8080, protocol: UDP}]}}
start:
- labelNodes: {labels: {"${namespace}/pool": null}}
- apply: start/all.yaml
- wait: settled
# Only a running pod tells the cluster's domain.
- apply: start/alias.yaml
steps:
- id: find-services
  points: 3
  checks:
  - id: broken
    expect:
      answer:
        asOfStart: true
        parts:
        - truth: {refusedServices: repair}
- id: repair
  points: 4
  checks:
  - id: cart-backed
    expect:
      backedBy: {service: cart, ports: [{port: 80}], workloads: [{name: deployment/cart, labels: {app: cart}, followsSwitch: true}]}
  - id: payments-backed
    expect:
      backedBy: {service: payments, ports: [{port: 80}], workloads: [{name: deployment/payments, labels: {app: payments}, followsSwitch: true}]}
  - id: stock-backed
    expect:
      backedBy: {service: stock, ports: [{port: 80}], workloads: [{name: deployment/stock, labels: {app: stock}, followsSwitch: true}]}
  - id: tax-unchanged
    expect:
      field: {object: service/tax, path: spec, is: unchanged}
  - id: sessions-unchanged
    expect:
      field: {object: service/sessions, path: spec, is: unchanged}
  - id: tax-alias
    expect:
      aliasFor: {service: tax, ports: [{port: 80}], workloads: [{name: deployment/tax}]}
  - id: sessions-backed
    expect:
      backedBy: {service: sessions, headless: true, ports: [{port: 8080}], workloads: [{name: statefulset/sessions}]}
  - id: mailer-running
    expect:
      healthy: {name: deployment/mailer}
  - id: cart-traffic
    expect:
      traffic: {service: cart, from: client}
  - id: payments-traffic
    expect:
      traffic: {service: payments, from: client}
  - id: stock-traffic
    expect:
      traffic: {service: stock, from: client}
- id: name-causes
  points: 3
  checks:
  - id: causes
    expect:
      answer:
        asOfStart: true
        parts:
        - {name: cart, truth: {drawn: cart}}
        - {name: payments, truth: {drawn: payments}}
        - {name: stock, truth: {drawn: stock}}
