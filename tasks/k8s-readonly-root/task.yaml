version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, cka-troubleshooting]}
# Its pod meets Pod Security `restricted` by itself. `restricted: true` would give it a user.
needs: {realNodes: true}
permissions:
- {resources: [pods, pods/log, deployments.apps, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/release-5.2.yaml
- wait: {ready: deployment/thumbs}
- apply: start/release-5.3.yaml
- wait: settled
symptom: pod-not-started
guards: {}
steps:
- id: run-hardened
  points: 10
  checks:
  - id: hardened
    expect:
      holds:
        observe:
          thumbs: {object: deployment/thumbs}
        rules:
        - that: >-
            [thumbs.spec.template.spec].all(pod, (pod.containers + (has(pod.initContainers) ? pod.initContainers : [])).all(c,
              has(c.securityContext) && has(c.securityContext.runAsNonRoot) ?
                c.securityContext.runAsNonRoot : pod.securityContext.runAsNonRoot))
          else: root-allowed
        - that: >-
            [thumbs.spec.template.spec].all(pod, (pod.containers + (has(pod.initContainers) ? pod.initContainers : [])).all(c,
              c.securityContext.readOnlyRootFilesystem))
          else: root-writable
        - that: >-
            [thumbs.spec.template.spec].all(pod, (pod.containers + (has(pod.initContainers) ? pod.initContainers : [])).all(c,
              !c.securityContext.allowPrivilegeEscalation &&
              'ALL' in c.securityContext.capabilities.drop && !has(c.securityContext.capabilities.add) &&
              (has(c.securityContext.seccompProfile) ? c : pod).securityContext.seccompProfile.type == 'RuntimeDefault'))
          else: hardening-lost
        - that: "!thumbs.spec.template.spec.volumes.exists(v, has(v.hostPath))"
          else: host-path
  - id: works
    expect:
      holds:
        observe:
          # The program makes this link once it has written to its folder.
          folders: {exec: {in: deployment/thumbs, container: app, command: [readlink, /dev/shm/app/data]}}
          inside:
            exec:
              in: deployment/thumbs
              container: app
              command: [sh, -c, "test $(id -u) != 0 && grep -Eq '^[^ ]+ / [^ ]+ ro[, ]' /proc/mounts"]
        rules:
        - that: folders.all(r, r.output == '/var/lib/thumbs')
          else: wrong-folder
        - that: inside.all(r, r.exit == 0)
          else: not-confined
