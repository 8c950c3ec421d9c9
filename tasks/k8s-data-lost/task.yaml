version: 1
about: {difficulty: easy, minutes: 10, domains: [ckad-design, cka-storage, cka-troubleshooting]}
restricted: true
needs: {realNodes: true, workers: 1}
permissions:
- {resources: [pods, pods/log, replicasets.apps, deployments.apps, persistentvolumeclaims, events], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/volumes.yaml
# A claim that comes before its volume is ready waits for the next resync, up to 15 s.
- wait:
    holds:
      observe:
        prepare: {object: "pv/${namespace}-prepare"}
        notes: {object: "pv/${namespace}-notes"}
      rules:
      - that: prepare.status.phase == 'Available' && notes.status.phase == 'Available'
- apply: start/claims.yaml
- wait:
    holds:
      observe:
        prepare: {object: pvc/prepare}
        notes: {object: pvc/notes}
      rules:
      - that: prepare.status.phase == 'Bound' && notes.status.phase == 'Bound'
- apply: start/prepare.yaml
- wait: {running: pod/prepare}
- delete: pod/prepare
- delete: pvc/prepare
- delete: pv/${namespace}-prepare
- apply: start/notes.yaml
- wait: {ready: deployment/notes}
symptom: data-not-on-claim
guards:
  bystanders: [pvc/notes, "pv/${namespace}-notes"]
steps:
- id: keep-notes
  points: 10
  checks:
  - id: on-claim
    expect:
      holds:
        observe:
          notes: {object: deployment/notes}
          # The running server keeps a link to its folder there.
          folder: {exec: {in: deployment/notes, container: app, command: [readlink, /dev/shm/app/data]}}
        rules:
        - that: >-
            !notes.spec.template.spec.volumes.exists(v,
              has(v.hostPath) || has(v.persistentVolumeClaim) && v.persistentVolumeClaim.claimName != 'notes')
          else: other-storage
        - that: notes.spec.template.spec.volumes.exists(v, has(v.persistentVolumeClaim))
          else: claim-not-used
        - {that: "folder.all(f, f.output != '')", else: no-data-folder}
        - that: >-
            folder.all(f, notes.spec.template.spec.containers.exists(c, c.name == 'app' && c.volumeMounts.exists(m,
              (f.output + '/').startsWith('/' + m.mountPath.split('/').filter(part, part != '').join('/') + '/') &&
              notes.spec.template.spec.volumes.exists(v, v.name == m.name && has(v.persistentVolumeClaim)))))
          else: data-not-on-claim
          with: {folder: "folder[0].output"}
  - id: outlives-pod
    expect:
      drill:
        # The volume outlasts a reset, so the note's text has to be new each time: it is the name of the pod that goes.
        do:
        - exec:
            in: "pod/${pod:deployment/notes:1}"
            container: app
            command: [/app/server, put, verify, "${pod:deployment/notes:1}"]
        - roll: deployment/notes
        observe:
          note: {exec: {in: deployment/notes, container: app, command: [/app/server, get, verify]}}
        eventually:
        - that: note.all(n, n.pod != '${pod:deployment/notes:1}' && n.output == '${pod:deployment/notes:1}')
          else: note-lost
          hopelessIf: note.exists(n, n.pod != '${pod:deployment/notes:1}' && n.output != '${pod:deployment/notes:1}')
        within: 60
