version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-observability, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- {resources: [pods, pods/log, statefulsets.apps, events], verbs: [get, list, watch]}
- {resources: [pods/ephemeralcontainers], verbs: [get, update, patch]}
- {resources: [pods/attach], verbs: [get, create]}
start:
- apply: start/all.yaml
- wait: {ready: statefulset/importer}
symptom: no-debug-container
guards: {}
steps:
- id: get-inside
  points: 5
  checks:
  - id: undisturbed
    keep: true
    expect:
      holds:
        observe:
          pods: {objects: {kind: pod, name: importer-0}}
          importer: {object: statefulset/importer}
        rules:
        - that: >-
            pods.exists(p, p.metadata.uid == start.pods[0].metadata.uid) &&
            importer.spec.template == start.importer.spec.template
          else: pod-not-kept
        - that: >-
            pods[0].status.containerStatuses.all(c, has(c.state.running) &&
              c.restartCount == start.pods[0].status.containerStatuses[0].restartCount)
          else: server-restarted
          within: 0
  - id: inside
    expect:
      holds:
        observe:
          pods: {objects: {kind: pod, name: importer-0}}
        rules:
        - that: size(pods[0].spec.ephemeralContainers) > 0
          else: no-debug-container
        - that: >-
            pods[0].spec.ephemeralContainers.exists(c,
              has(c.volumeMounts) && c.volumeMounts.exists(m, m.name == 'work') || has(c.targetContainerName) &&
              (!has(c.securityContext) || !has(c.securityContext.runAsUser) || c.securityContext.runAsUser in [0, 65534]))
          else: files-out-of-sight
        - that: >-
            pods[0].spec.ephemeralContainers.exists(c,
              (has(c.targetContainerName) || has(c.volumeMounts) && c.volumeMounts.exists(m, m.name == 'work')) &&
              pods[0].status.ephemeralContainerStatuses.exists(s, s.name == c.name &&
                (has(s.state.running) || has(s.state.terminated) && s.state.terminated.reason != 'StartError')))
          else: debug-container-not-started
          within: 60
          # An ephemeral container is never started again.
          hopelessIf: >-
            pods[0].spec.ephemeralContainers.all(c,
              pods[0].status.ephemeralContainerStatuses.exists(s, s.name == c.name && has(s.state.terminated)))
- id: read-session
  points: 5
  checks:
  - id: session
    expect:
      answer:
        parts:
        - called: [session, id, сессия, сессии, идентификатор, 세션]
          truth:
            computed:
              observe:
                file: {exec: {in: statefulset/importer, container: app, command: [cat, /var/lib/importer/session]}}
              value: file.filter(r, r.exit == 0)[0].output
          mistakes:
            annotation: {is: [s4f1c09ab]}
