version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-storage, cka-troubleshooting]}
restricted: true
needs: {workers: 1}
permissions:
- {resources: [pods, replicasets.apps, deployments.apps, persistentvolumeclaims, events], verbs: [get, list, watch]}
- {resources: [persistentvolumes, storageclasses.storage.k8s.io, nodes], verbs: [get, list, watch], clusterWide: true}
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [persistentvolumeclaims], verbs: [create, update, patch, delete]}
- {resources: [persistentvolumes], verbs: [update, patch], clusterWide: true}
start:
- apply: start/volume.yaml
- wait:
    holds:
      observe:
        volume: {object: "pv/${namespace}-orders"}
      rules:
      - that: volume.status.phase == 'Released'
- apply: start/orders.yaml
- wait: settled
symptom: still-released
# That guard gives a pod 12 s to be scheduled, and binding can take 15 s. The step's own rules wait instead.
guards:
  lift: {deployment/orders: [rollout]}
  bystanders: [pvc/scratch]
steps:
- id: rebind
  points: 10
  checks:
  - id: data-mounted
    expect:
      holds:
        observe:
          app: {object: deployment/orders}
          claim: {object: pvc/orders}
          volume: {object: "pv/${namespace}-orders"}
        rules:
        - {that: volume.metadata.uid == start.volume.metadata.uid, else: volume-replaced}
        - {that: "volume.spec.persistentVolumeReclaimPolicy == 'Retain'", else: not-retained}
        # The controller marks a volume that it found free, so this does not rest on which claim came first.
        - that: >-
            volume.spec.claimRef.name == 'orders' && volume.spec.claimRef['namespace'] == '${namespace}' &&
            !('pv.kubernetes.io/bound-by-controller' in volume.metadata.annotations)
          else: not-reserved
        - that: >-
            app.spec.template.spec.containers.exists(c, c.name == 'server' && c.volumeMounts.exists(m,
              m.mountPath == '/data' && !has(m.subPath) && !has(m.subPathExpr) && !has(m.readOnly) &&
              app.spec.template.spec.volumes.exists(v, v.name == m.name && has(v.persistentVolumeClaim) &&
                v.persistentVolumeClaim.claimName == 'orders' && !has(v.persistentVolumeClaim.readOnly))))
          else: not-mounted
        - that: "!has(claim.spec.volumeName) || claim.spec.volumeName == volume.metadata.name"
          else: wrong-volume
          with: {found: claim.spec.volumeName}
        - that: "!has(volume.spec.claimRef.uid) || volume.spec.claimRef.uid == claim.metadata.uid"
          else: still-released
        - {that: "claim.status.phase == 'Bound'", else: not-bound, within: 40}
        - that: >-
            [app.status.replicas, app.status.updatedReplicas, app.status.readyReplicas].all(n, n == app.spec.replicas)
          else: not-running
          within: 60
