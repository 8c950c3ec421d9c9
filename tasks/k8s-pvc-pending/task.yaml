version: 1
about: {difficulty: easy, minutes: 10, domains: [cka-storage, ckad-design]}
restricted: true
needs: {workers: 1}
handouts: [claim.yaml]
permissions:
- {resources: [pods, replicasets.apps, deployments.apps, persistentvolumeclaims, events], verbs: [get, list, watch]}
- {resources: [persistentvolumes, storageclasses.storage.k8s.io, nodes], verbs: [get, list, watch], clusterWide: true}
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [persistentvolumeclaims], verbs: [create, update, patch, delete]}
start:
- apply: start/volumes.yaml
# A claim that comes before its volume is ready waits for the next resync, up to 15 s.
- wait:
    holds:
      observe:
        uploads: {object: "pv/${namespace}-uploads"}
        spare: {object: "pv/${namespace}-spare"}
        invoices: {object: "pv/${namespace}-invoices"}
      rules:
      - that: uploads.status.phase == 'Available' && spare.status.phase == 'Available' && invoices.status.phase == 'Available'
- apply: start/gallery.yaml
- wait:
    holds:
      observe:
        invoices: {object: "pvc/invoices"}
      rules:
      - that: invoices.status.phase == 'Bound'
- wait: settled
symptom: class-differs
# That guard gives a pod 12 s to be scheduled, and binding can take 15 s. The step's own rules wait instead.
guards:
  lift: {deployment/gallery: [rollout]}
  bystanders: [pvc/invoices, "pv/${namespace}-invoices"]
steps:
- id: bind
  points: 10
  checks:
  - id: data-mounted
    expect:
      holds:
        observe:
          app: {object: deployment/gallery}
          claim: {object: pvc/uploads}
          volume: {object: "pv/${namespace}-uploads"}
          spare: {object: "pv/${namespace}-spare"}
        rules:
        # The controller marks a volume whose claimRef it wrote itself.
        - that: >-
            [[volume, start.volume], [spare, start.spare]].all(pair, [pair[0]].all(now, [pair[1]].all(was,
              now.metadata.uid == was.metadata.uid && now.metadata.labels == was.metadata.labels &&
              !was.spec.exists(key, now.spec[key] != was.spec[key]) &&
              (!has(now.spec.claimRef) || 'pv.kubernetes.io/bound-by-controller' in now.metadata.annotations))))
          else: volume-changed
        - that: >-
            app.spec.template.spec.containers.exists(c, c.name == 'server' && c.volumeMounts.exists(m,
              m.mountPath == '/data' && !has(m.subPath) && !has(m.subPathExpr) && !has(m.readOnly) &&
              app.spec.template.spec.volumes.exists(v, v.name == m.name && has(v.persistentVolumeClaim) &&
                v.persistentVolumeClaim.claimName == 'uploads' && !has(v.persistentVolumeClaim.readOnly))))
          else: not-mounted
        - that: "!has(claim.spec.volumeName) || claim.spec.volumeName == volume.metadata.name"
          else: wrong-volume
          with: {found: claim.spec.volumeName}
        - that: "!has(volume.spec.claimRef) || volume.spec.claimRef.uid == claim.metadata.uid"
          else: volume-taken
        - {that: claim.spec.storageClassName == volume.spec.storageClassName, else: class-differs}
        - {that: "sets.contains(volume.spec.accessModes, claim.spec.accessModes)", else: mode-differs}
        - that: "!quantity(claim.spec.resources.requests.storage).isGreaterThan(quantity(volume.spec.capacity.storage))"
          else: too-large
        - {that: "claim.status.phase == 'Bound'", else: not-bound, within: 40}
        - that: >-
            app.status.observedGeneration == app.metadata.generation &&
            [app.status.replicas, app.status.updatedReplicas, app.status.readyReplicas].all(n, n == app.spec.replicas)
          else: not-running
          within: 60
