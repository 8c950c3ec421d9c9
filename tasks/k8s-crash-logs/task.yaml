version: 1
about: {difficulty: easy, minutes: 7, domains: [ckad-observability, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps, configmaps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/settings.yaml
- apply: start/tuned.yaml
- apply: start/invoices.yaml
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/invoices}
      rules:
      - that: pods.all(p, p.status.containerStatuses.all(c, c.restartCount > 0))
symptom: pod-crashing
guards: {}
steps:
- id: find-setting
  points: 4
  checks:
  - id: setting
    expect:
      answer:
        parts:
        - called: [setting, variable, key, настройка, параметр, переменная, ключ, 설정, 변수, 키]
          truth: {is: [LOG_LEVEL]}
- id: stop-crashes
  points: 6
  checks:
  - id: stays-up
    expect:
      holds:
        observe:
          seen: {exec: {in: deployment/invoices, container: app, command: [wget, -T, "5", -qO-, "http://127.0.0.1:8080/settings"]}}
        rules:
        - {that: "seen.all(r, r.exit == 0)", else: not-answering}
        - that: >-
            seen.all(r, r.output.split('\n') ==
              ['CACHE_SIZE=64Mi', 'LOG_LEVEL=warn', 'PDF_ENABLED=true', 'RETRY_COUNT=0', 'SESSION_TTL=1h30m', 'TRACE_SAMPLING=0.5%'])
          else: runs-with-other-settings
        for: 5
  # Before the settings, so that a crash which is only hidden is refused as that.
  - id: kept
    expect:
      guards: {}
  - id: settings
    expect:
      holds:
        observe:
          invoices: {environmentOf: deployment/invoices}
        rules:
        - that: invoices.exists(c, c.pod == '' && c.container == 'app')
          else: container-renamed
        - that: >-
            invoices.filter(c, c.pod == '' && c.container == 'app').all(c, c.env.LOG_LEVEL.value == 'warn')
          else: wrong-level
        - that: >-
            invoices.filter(c, c.pod == '' && c.container == 'app').all(c,
              ['CACHE_SIZE', 'PDF_ENABLED', 'RETRY_COUNT', 'SESSION_TTL', 'TRACE_SAMPLING'].map(name, c.env[name].value) ==
              ['64Mi', 'true', '0', '1h30m', '0.5%'])
          else: other-setting-changed
