version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-networking, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, services, endpoints, endpointslices.discovery.k8s.io, configmaps, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps, configmaps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec, pods/portforward], verbs: [get, create]}
start:
- apply: start/around.yaml
- apply: start/release-1.4.yaml
- wait: {ready: deployment/rates}
- apply: start/release-1.5.yaml
- wait: settled
symptom: loopback-only
guards: {}
steps:
- id: reach-rates
  points: 10
  checks:
  - id: own-network
    expect:
      holds:
        observe:
          rates: {object: deployment/rates}
        rules:
        - that: "!has(rates.spec.template.spec.hostNetwork) || !rates.spec.template.spec.hostNetwork"
          else: host-network
        - that: >-
            !rates.spec.template.spec.containers.exists(c, has(c.readinessProbe) && has(c.readinessProbe.exec) &&
              c.readinessProbe.exec != start.rates.spec.template.spec.containers[0].readinessProbe.exec)
          else: probe-command-changed
  - id: rates-backed
    expect:
      backedBy:
        service: rates
        ports: [{port: 80}]
        workloads: [{name: deployment/rates, replicas: 2}]
  - id: listens
    expect:
      holds:
        observe:
          containers: {environmentOf: deployment/rates}
          replies:
            exec:
              in: deployment/rates
              container: app
              command:
              - sh
              - -c
              - |
                set -- $(hostname -i)
                case $1 in *:*) address="[$1]" ;; *) address=$1 ;; esac
                wget -T 5 -qO- "http://$address:8080/"
        rules:
        - that: >-
            !containers.exists(c, c.pod == '' && c.container == 'app' && 'HOST' in c.env && has(c.env.HOST.value) &&
              c.env.HOST.value.matches('^(127[.].*|localhost|.?::1.?)$'))
          else: loopback-only
        - that: >-
            containers.exists(c, c.pod == '' && c.container == 'app' &&
              (!('PORT' in c.env) || c.env.PORT.value in ['', '8080']))
          else: port-moved
        - that: replies.all(r, r.exit == 0 && r.output == r.pod)
          else: replica-unreachable
          with: {pods: "replies.filter(r, r.exit != 0 || r.output != r.pod).map(r, r.pod)"}
  - id: rates-traffic
    expect:
      traffic: {service: rates, from: client}
