version: 1
about: {difficulty: hard, minutes: 15, domains: [ckad-deployment, ckad-observability, cka-workloads]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, poddisruptionbudgets.policy, events]
  verbs: [get, list, watch]
- resources: [services, pods, deployments.apps, deployments.apps/scale, poddisruptionbudgets.policy]
  verbs: [get, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: stops-too-soon
guards:
  bystanders: [pdb/shop]
steps:
- id: release-safely
  points: 10
  checks:
  - id: shop-backed
    expect:
      backedBy:
        service: shop
        ports: [{port: 8080}]
        workloads: [{name: deployment/shop, replicas: 2, labels: {app: shop}, followsSwitch: true}]
  - id: drains
    expect:
      holds:
        observe:
          shop: {object: deployment/shop}
        rules:
        # The sleeps of a script add up. How long a loop waits, only the requests of the last drill can show.
        - that: >-
            shop.spec.template.spec.containers.exists(c,
              has(c.command) && c.command == start.shop.spec.template.spec.containers[0].command &&
              has(c.lifecycle) && has(c.lifecycle.preStop) && (
                has(c.lifecycle.preStop.sleep) && c.lifecycle.preStop.sleep.seconds >= 3 ||
                has(c.lifecycle.preStop.exec) && [c.lifecycle.preStop.exec.command].all(words,
                  [size(words) > 2 && words[0].matches('^(/bin/)?a?sh$') && words[1].matches('^-[a-z]*c$') ? words[2] :
                    words[0].endsWith('sleep') ? words.join(' ') : ''].all(script,
                    script.matches('(?s)(^|[;&\n]) *(while|until|for) .*[;\n] *do[ \n].*sleep ') ||
                    ([0.0] + script.replace('&&', ';').replace('& wait', ';').replace('\n', ';').split(';')
                      .map(s, s.split('||')[0].split(' #')[0].trim())
                      .filter(s, s.matches('^(exec +)?(/bin/)?sleep +[0-9]+([.][0-9]+)?[sm]?$'))
                      .map(s, s.substring(s.lastIndexOf(' ') + 1))
                      .map(t, double(t.replace('s', '').replace('m', '')) * (t.endsWith('m') ? 60.0 : 1.0))).sum() >= 3.0))))
          else: stops-too-soon
        - that: shop.spec.template.spec.terminationGracePeriodSeconds >= 3
          else: grace-too-short
          with: {seconds: shop.spec.template.spec.terminationGracePeriodSeconds}
  - id: shop-traffic
    expect:
      traffic: {service: shop, from: client}
  - id: bad-release
    expect:
      drill:
        do:
        - patch: {object: deployment/shop, merge: {spec: {template: {metadata: {annotations: {ready: "false"}}}}}}
        observe:
          pods: {objects: {kind: pod, labels: {app: shop}}}
        throughout:
        - that: >-
            size(pods.filter(p, start.pods.exists(old, old.metadata.uid == p.metadata.uid))) >= 2
          else: bad-release-spreads
        eventually:
        - that: >-
            pods.exists(p, p.status.phase == 'Running' && !start.pods.exists(old, old.metadata.uid == p.metadata.uid))
          else: release-unfinished
        within: 55
        for: 2
  - id: release
    expect:
      drill:
        do:
        - roll: deployment/shop
        observe:
          pods: {objects: {kind: pod, labels: {app: shop}}}
          shop: {object: deployment/shop}
        throughout:
        - that: >-
            size(pods.filter(p, has(p.status.conditions) &&
              p.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True'))) >= 2
          else: too-few-ready
        eventually:
        - that: >-
            pods.all(p, !start.pods.exists(old, old.metadata.uid == p.metadata.uid)) &&
            shop.status.readyReplicas == shop.spec.replicas
          else: release-unfinished
        within: 60
        requests: {of: shop-traffic, else: requests-dropped}
