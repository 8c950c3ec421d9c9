version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-environment, cka-workloads]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps, configmaps], verbs: [update, patch]}
- {resources: [pods], verbs: [patch, delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/before.yaml
- wait: {ready: deployment/menu}
- apply: start/sale.yaml
# Any change to a pod makes its kubelet refresh its volumes. Left alone, it takes up to 90 s.
- exec: {in: deployment/menu, container: app, command: [sleep, "1"]}
- patch: {object: "pod/${pod:deployment/menu:1}", merge: {metadata: {annotations: {menu-checked: "true"}}}}
- wait:
    holds:
      observe:
        news: {exec: {in: deployment/menu, container: app, command: [cat, /srv/menu/news/today.txt]}}
      rules:
      - that: news.all(r, r.output.contains('half price'))
symptom: file-frozen
guards:
  bystanders: [configmap/prices, configmap/news, configmap/legal]
steps:
- id: follow-prices
  points: 10
  checks:
  - id: mounts
    expect:
      holds:
        observe:
          menu: {object: deployment/menu}
          views: {filesOf: deployment/menu}
        rules:
        - that: menu.spec.template.spec.containers.exists(c, c.name == 'app')
          else: container-renamed
        - that: >-
            !views.exists(c, c.pod == '' && c.container == 'app' &&
              ['/srv/menu/prices.txt', '/srv/menu/news/today.txt'].exists(path, path in c.files && !c.files[path].follows))
          else: file-frozen
          with:
            paths: >-
              ['/srv/menu/prices.txt', '/srv/menu/news/today.txt'].filter(path,
                views.exists(c, c.pod == '' && c.container == 'app' && path in c.files && !c.files[path].follows))
        # A plain init container has ended by the time of a change.
        - that: >-
            ['configmap/prices', 'configmap/news'].all(source, views.exists(c,
              c.pod == '' && c.files.exists(path, c.files[path].from == source && c.files[path].follows) &&
              !(has(menu.spec.template.spec.initContainers) &&
                menu.spec.template.spec.initContainers.exists(i, i.name == c.container && !has(i.restartPolicy)))))
          else: read-only-at-start
        - that: >-
            ![menu.spec.template.spec].exists(pod, (pod.containers + (has(pod.initContainers) ? pod.initContainers : [])).exists(c,
              ((has(c.command) ? c.command : []) + (has(c.args) ? c.args : []) +
                (has(c.lifecycle) && has(c.lifecycle.postStart) && has(c.lifecycle.postStart.exec) ? c.lifecycle.postStart.exec.command : []))
              .join(' ').contains('include tax')))
          else: terms-copied
  # It does not read the prices: for a moment after a drill, they are still the drill's.
  - id: served
    expect:
      holds:
        observe:
          legal: &legal {object: configmap/legal}
          missing: &missing
            exec:
              in: deployment/menu
              container: app
              command:
              - sh
              - -c
              - for f in prices.txt terms.txt news/today.txt; do wget -T 3 -qO- "http://127.0.0.1:8080/files/$f" | grep -q . || echo "$f"; done
          terms: &terms {exec: {in: deployment/menu, container: app, command: [wget, -T, "3", -qO-, "http://127.0.0.1:8080/files/terms.txt"]}}
        rules:
        - that: missing.all(r, r.exit == 0 && r.output == '')
          else: file-missing
          with: {files: "missing.filter(r, r.output != '')[0].output.split('\\n')"}
          within: 5
        - that: terms.all(r, r.output == legal.data['terms.txt'].trim())
          else: wrong-terms
          within: 5
  - id: new-pod
    expect:
      drill:
        do:
        - delete: pod/${pod:deployment/menu:1}
        observe:
          legal: *legal
          missing: *missing
          terms: *terms
          # Exits 0 if a file is not there 10 s after the program has started, which leaves a sidecar time to bring it.
          absent:
            exec:
              in: deployment/menu
              container: app
              command:
              - sh
              - -c
              - test $(($(date +%s) - $(stat -c %Y /dev/shm/app))) -ge 10 && ! (cd /srv/menu && ls prices.txt terms.txt news/today.txt) >/dev/null
        eventually:
        - that: missing.all(r, r.exit == 0 && r.output == '') && terms.all(r, r.output == legal.data['terms.txt'].trim())
          else: lost-with-pod
          hopelessIf: absent.exists(r, r.exit == 0)
        within: 60
  - id: change
    expect:
      drill:
        do:
        # Patches are undone last to first, so taking this one back has the kubelet fetch the real contents again.
        - patch: {object: "pod/${pod:deployment/menu:1}", merge: {metadata: {annotations: {verify-begun: "true"}}}}
        - patch: {object: configmap/prices, merge: {data: {prices.txt: "test prices for ${pod:deployment/menu:1}\n"}}}
        - patch: {object: configmap/news, merge: {data: {today.txt: "test news for ${pod:deployment/menu:1}\n"}}}
        # The kubelet may see a touch before it sees the ConfigMaps, so there are three, with pauses if need be.
        - patch: {object: "pod/${pod:deployment/menu:1}", merge: {metadata: {annotations: {verify-touch: "1"}}}}
        - &pause
          exec:
            in: pod/${pod:deployment/menu:1}
            container: app
            command:
            - sh
            - -c
            - cd /srv/menu; for i in 1 2 3; do grep -qs ^test prices.txt && grep -qs ^test news/today.txt && break; sleep 1; done
        - patch: {object: "pod/${pod:deployment/menu:1}", merge: {metadata: {annotations: {verify-touch: "2"}}}}
        - *pause
        - patch: {object: "pod/${pod:deployment/menu:1}", merge: {metadata: {annotations: {verify-touch: "3"}}}}
        observe:
          pod: {object: "pod/${pod:deployment/menu:1}"}
          prices: {exec: {in: "pod/${pod:deployment/menu:1}", container: app, command: [wget, -T, "3", -qO-, "http://127.0.0.1:8080/files/prices.txt"]}}
          news: {exec: {in: "pod/${pod:deployment/menu:1}", container: app, command: [wget, -T, "3", -qO-, "http://127.0.0.1:8080/files/news/today.txt"]}}
        throughout:
        - that: >-
            pod.status.containerStatuses.all(c, has(c.state.running) &&
              start.pod.status.containerStatuses.exists(old, old.name == c.name && old.restartCount == c.restartCount))
          else: restarted
        eventually:
        - that: prices.all(r, r.output == 'test prices for ' + r.pod)
          else: prices-not-followed
        - that: news.all(r, r.output == 'test news for ' + r.pod)
          else: news-not-followed
        within: 30
