version: 1
about: {difficulty: hard, minutes: 15, domains: [cka-storage, cka-troubleshooting]}
restricted: true
needs: {workers: 1}
handouts: [claim.yaml]
permissions:
- {resources: [pods, replicasets.apps, deployments.apps, persistentvolumeclaims, events], verbs: [get, list, watch]}
- {resources: [persistentvolumes, storageclasses.storage.k8s.io, nodes], verbs: [get, list, watch], clusterWide: true}
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [persistentvolumeclaims], verbs: [create, update, patch, delete]}
- {resources: [persistentvolumes], verbs: [update, patch], clusterWide: true}
start:
- apply: start/volumes.yaml
# A claim that comes before its volume is ready waits for the next resync, up to 15 s.
- wait:
    holds:
      observe:
        pages: {object: "pv/${namespace}-pages"}
        spare: {object: "pv/${namespace}-spare"}
      rules:
      - that: pages.status.phase == 'Available' && spare.status.phase == 'Available'
- apply: start/wiki.yaml
- wait: {ready: deployment/wiki}
- delete: pvc/pages
symptom: not-retained
# That guard gives a pod 12 s to be scheduled, and binding can take 15 s. The step's own rules wait instead.
guards:
  lift: {deployment/wiki: [rollout]}
steps:
- id: save-the-data
  points: 4
  checks:
  - id: data-safe
    expect:
      holds:
        observe:
          app: {object: deployment/wiki}
          pods: {podsOf: deployment/wiki}
          volume: {object: "pv/${namespace}-pages"}
        rules:
        - {that: volume.metadata.uid == start.volume.metadata.uid, else: volume-replaced}
        - that: >-
            app.spec.template == start.app.spec.template &&
            start.pods.all(old, pods.exists(p, p.metadata.uid == old.metadata.uid))
          else: pod-gone
        # A claim that is being deleted cannot be observed, but its volume is Bound for as long as it is there.
        - that: volume.status.phase == 'Bound' && volume.spec.claimRef.uid == start.volume.spec.claimRef.uid
          else: claim-gone
          within: 0
        - {that: "volume.spec.persistentVolumeReclaimPolicy == 'Retain'", else: not-retained}
- id: claim-again
  points: 6
  checks:
  - id: data-mounted
    expect:
      holds:
        observe:
          app: {object: deployment/wiki}
          pods: {podsOf: deployment/wiki}
          claims: {objects: {kind: pvc, name: pages}}
          volume: {object: "pv/${namespace}-pages"}
        rules:
        - {that: volume.metadata.uid == start.volume.metadata.uid, else: volume-replaced}
        - {that: "volume.spec.persistentVolumeReclaimPolicy == 'Retain'", else: not-retained}
        - that: >-
            app.spec.template.spec.containers.exists(c, c.name == 'server' && c.volumeMounts.exists(m,
              m.mountPath == '/data' && !has(m.subPath) && !has(m.subPathExpr) && !has(m.readOnly) &&
              app.spec.template.spec.volumes.exists(v, v.name == m.name && has(v.persistentVolumeClaim) &&
                v.persistentVolumeClaim.claimName == 'pages' && !has(v.persistentVolumeClaim.readOnly))))
          else: not-mounted
        - {that: size(claims) == 1, else: no-claim}
        - that: claims.all(c, !has(c.spec.volumeName) || c.spec.volumeName == volume.metadata.name)
          else: wrong-volume
          with: {found: "claims[0].spec.volumeName"}
        - that: >-
            !has(volume.spec.claimRef) || !has(volume.spec.claimRef.uid) ||
            claims.all(c, c.metadata.uid == volume.spec.claimRef.uid)
          else: still-released
        - that: "!pods.exists(p, start.pods.exists(old, old.metadata.uid == p.metadata.uid))"
          else: old-pod
        - {that: "claims.all(c, c.status.phase == 'Bound')", else: not-bound, within: 40}
        - that: >-
            [app.status.replicas, app.status.updatedReplicas, app.status.readyReplicas].all(n, n == app.spec.replicas)
          else: not-running
          within: 60
