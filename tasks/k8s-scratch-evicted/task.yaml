version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-design, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/release-3.0.yaml
- wait: {ready: deployment/thumbs}
- apply: start/release-3.1.yaml
- wait: {ready: deployment/thumbs}
symptom: volume-too-small
guards: {}
steps:
- id: stop-replacements
  points: 10
  checks:
  # A kubelet can take two minutes to notice a full volume, so no check waits for an eviction.
  - id: bounded
    expect:
      holds:
        observe:
          thumbs: {object: deployment/thumbs}
          views: {filesOf: deployment/thumbs}
        rules:
        # The pod's storage limit is then that of its one container.
        - that: thumbs.spec.template.spec.containers.map(c, c.name) == ['app'] && !has(thumbs.spec.template.spec.initContainers)
          else: containers-changed
        - that: >-
            thumbs.spec.template.spec.containers.all(c, c.env.exists(e, e.name == 'APP_CACHE' && e.value == '24') &&
              !(has(c.lifecycle) && has(c.lifecycle.postStart) && has(c.lifecycle.postStart.exec) &&
                c.lifecycle.postStart.exec.command.join(' ').contains('/cache')))
          else: cache-changed
        - that: >-
            !views[0].mounts.exists(path, path.startsWith('/cache/')) &&
            thumbs.spec.template.spec.volumes.filter(v, v.name == views[0].mounts['/cache']).all(v,
              has(v.emptyDir) && !has(v.emptyDir.medium))
          else: not-scratch
        # A sizeLimit of 0 is none.
        - that: >-
            (thumbs.spec.template.spec.volumes
              .filter(v, v.name == views[0].mounts['/cache'] && has(v.emptyDir.sizeLimit) && v.emptyDir.sizeLimit != '0')
              .map(v, v.emptyDir.sizeLimit) +
            thumbs.spec.template.spec.containers
              .filter(c, has(c.resources.limits) && 'ephemeral-storage' in c.resources.limits)
              .map(c, c.resources.limits['ephemeral-storage'])
            ).exists(limit, !quantity(limit).isGreaterThan(quantity('64Mi')))
          else: cache-unbounded
        - that: >-
            !thumbs.spec.template.spec.volumes.exists(v,
              v.name == views[0].mounts['/cache'] && has(v.emptyDir.sizeLimit) && v.emptyDir.sizeLimit != '0' &&
              quantity(v.emptyDir.sizeLimit).isLessThan(quantity('28Mi')))
          else: volume-too-small
          with: {limit: "thumbs.spec.template.spec.volumes.filter(v, v.name == views[0].mounts['/cache'])[0].emptyDir.sizeLimit"}
        - that: >-
            !thumbs.spec.template.spec.containers.exists(c,
              has(c.resources.limits) && 'ephemeral-storage' in c.resources.limits &&
              quantity(c.resources.limits['ephemeral-storage']).isLessThan(quantity('28Mi')))
          else: pod-limit-too-small
          with: {limit: "thumbs.spec.template.spec.containers[0].resources.limits['ephemeral-storage']"}
  - id: filled
    expect:
      holds:
        observe:
          thumbs: {object: deployment/thumbs}
          views: {filesOf: deployment/thumbs}
          # In whole MiB, and by the files' lengths, since a node's disk may compress them.
          used: {exec: {in: deployment/thumbs, container: app, command: [sh, -c, "du -sb /cache | awk '{ print int($1 / 1048576) }'"]}}
        rules:
        - that: used.all(r, int(r.output) >= 24)
          else: cache-emptied
        - that: >-
            used.all(r, (thumbs.spec.template.spec.volumes
              .filter(v, v.name == views[0].mounts['/cache'] && has(v.emptyDir.sizeLimit) && v.emptyDir.sizeLimit != '0')
              .map(v, v.emptyDir.sizeLimit) +
            thumbs.spec.template.spec.containers
              .filter(c, has(c.resources.limits) && 'ephemeral-storage' in c.resources.limits)
              .map(c, c.resources.limits['ephemeral-storage'])
            ).all(limit, !quantity(limit).isLessThan(quantity(string(int(r.output) + 4) + 'Mi'))))
          else: no-room-to-spare
          with: {used: "used.map(r, r.output)"}
