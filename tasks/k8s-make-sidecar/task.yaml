version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-design]}
restricted: true
permissions:
- {resources: [events], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, create, update, patch, delete]}
start: []
symptom: no-pod
guards: {}
steps:
- id: build
  points: 10
  checks:
  - id: exists
    expect:
      holds:
        observe:
          pods: {objects: {kind: pod, name: orders}}
        rules:
        - {that: size(pods) == 1, else: no-pod}
  - id: shares
    expect:
      holds:
        observe:
          pod: {object: pod/orders}
        rules:
        - {that: "pod.spec.containers.exists(c, c.name == 'shop')", else: no-main}
        - that: >-
            pod.spec.containers.exists(c, c.name == 'shipper') ||
            pod.spec.initContainers.exists(c, c.name == 'shipper' && c.restartPolicy == 'Always')
          else: no-helper
        - that: >-
            (pod.spec.containers + (has(pod.spec.initContainers) ? pod.spec.initContainers : []))
            .filter(c, c.name in ['shop', 'shipper']).all(c,
              c.image.matches('^(docker[.]io/)?(library/)?busybox:1[.]37$') &&
              [(has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])].all(words,
                words.join('|').replace('"', '').replace("'", '').matches(
                  '^((/bin/)?sleep[|]3600|(/bin/)?sh[|]-c[|] *(exec +)?sleep +3600;?[[:space:]]*)$')))
          else: other-program
        - that: >-
            pod.spec.containers.exists(c, c.name == 'shop' && c.volumeMounts.exists(m,
              m.mountPath.matches('^/var/log/orders/?$') && !has(m.subPath) && !has(m.subPathExpr) &&
              !(has(m.readOnly) && m.readOnly) && pod.spec.volumes.exists(v, v.name == m.name && has(v.emptyDir))))
          else: cannot-write
        - that: >-
            [pod.spec.containers.filter(c, c.name == 'shop')[0].volumeMounts
              .filter(m, m.mountPath.matches('^/var/log/orders/?$'))[0].name].all(volume,
              (pod.spec.containers + (has(pod.spec.initContainers) ? pod.spec.initContainers : [])).exists(c,
                c.name == 'shipper' && c.volumeMounts.exists(m,
                  m.name == volume && m.mountPath.matches('^/input/?$') && !has(m.subPath) && !has(m.subPathExpr))))
          else: not-shared
        - that: >-
            [pod.spec.containers.filter(c, c.name == 'shop')[0].volumeMounts
              .filter(m, m.mountPath.matches('^/var/log/orders/?$'))[0].name].all(volume,
              (pod.spec.containers + (has(pod.spec.initContainers) ? pod.spec.initContainers : [])).exists(c,
                c.name == 'shipper' && c.volumeMounts.all(m, m.name != volume || has(m.readOnly) && m.readOnly)))
          else: helper-writes
  - id: running
    expect:
      healthy: {name: pod/orders}
