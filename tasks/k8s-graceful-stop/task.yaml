version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-design, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- {resources: [pods, pods/log, deployments.apps, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/release-2.0.yaml
- wait: {ready: deployment/mailer}
- apply: start/release-2.1.yaml
- wait: {ready: deployment/mailer}
symptom: never-told
guards:
  lift: {deployment/mailer: [program]}
steps:
- id: stop-cleanly
  points: 10
  checks:
  - id: runs
    expect:
      holds:
        observe:
          mailer: {object: deployment/mailer}
          settings:
            exec: {in: deployment/mailer, container: app, command: [wget, -T, "5", -qO-, "http://127.0.0.1:8080/settings"]}
        rules:
        - that: mailer.spec.template.spec.terminationGracePeriodSeconds >= 10
          else: grace-too-short
          with: {seconds: mailer.spec.template.spec.terminationGracePeriodSeconds}
        - that: >-
            mailer.spec.template.spec.containers.exists(c, c.name == 'app' &&
              ((has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])).exists(word, word.contains('/app/server')))
          else: worker-replaced
        - that: >-
            !mailer.spec.template.spec.containers.exists(c, c.name == 'app' && (
              c.terminationMessagePath != '/dev/termination-log' ||
              ((has(c.command) ? c.command : []) + (has(c.args) ? c.args : []) +
                (has(c.lifecycle) ? c.lifecycle.filter(hook, hook != 'stopSignal' && has(c.lifecycle[hook].exec))
                  .map(hook, c.lifecycle[hook].exec.command.join(' ')) : []))
              .exists(word, word.matches('termination-log|/dev/te|/dev/[^ ]*[*?]|APP_'))))
          else: saving-bypassed
        # A hook that runs a command may signal the program itself, which only the drill can show.
        - that: >-
            !mailer.spec.template.spec.containers.exists(c, c.name == 'app' &&
              has(c.command) && c.command == start.mailer.spec.template.spec.containers[0].command &&
              !(has(c.lifecycle) && has(c.lifecycle.preStop) && has(c.lifecycle.preStop.exec)))
          else: never-told
        - that: settings.all(r, r.output == 'WORKER_ID=' + r.pod)
          else: id-lost
  - id: stops
    expect:
      drill:
        do:
        - delete: "pod/${pod:deployment/mailer:1}"
        observe:
          deleted: {objects: {kind: pod, name: "${pod:deployment/mailer:1}", evenIfDeleted: true}}
        throughout:
        - that: >-
            !deleted.exists(p, p.status.containerStatuses.exists(c, c.name == 'app' && has(c.state.terminated) &&
              !(has(c.state.terminated.message) && c.state.terminated.message == 'saved')))
          else: work-lost
          with:
            exit: deleted[0].status.containerStatuses.filter(c, c.name == 'app').map(c, c.state.terminated.exitCode)
        - that: >-
            !deleted.exists(p, p.status.containerStatuses.exists(c, c.name == 'app' && has(c.state.terminated) &&
              c.state.terminated.exitCode != 0))
          else: unclean-exit
          with:
            exit: deleted[0].status.containerStatuses.filter(c, c.name == 'app').map(c, c.state.terminated.exitCode)
        eventually:
        - that: size(deleted) == 0 || deleted[0].status.phase in ['Succeeded', 'Failed']
          else: stops-too-slowly
        within: 40
