version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-storage, cka-workloads, cka-troubleshooting]}
restricted: true
needs: {workers: 2}
permissions:
- {resources: [pods, replicasets.apps, deployments.apps, persistentvolumeclaims, events], verbs: [get, list, watch]}
- {resources: [persistentvolumes, storageclasses.storage.k8s.io, nodes], verbs: [get, list, watch], clusterWide: true}
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [persistentvolumeclaims], verbs: [create, update, patch, delete]}
start:
- apply: start/volumes.yaml
- wait:
    holds:
      observe:
        first: {object: "pv/${namespace}-disk-1"}
        second: {object: "pv/${namespace}-disk-2"}
      rules:
      - that: first.status.phase == 'Available' && second.status.phase == 'Available'
- apply: start/recorder.yaml
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/recorder}
      rules:
      - that: pods.exists(p, p.status.phase == 'Pending')
symptom: scheduler-skipped
guards: {}
steps:
- id: bind-late
  points: 10
  checks:
  - id: placed-and-bound
    expect:
      holds:
        observe:
          app: {object: deployment/recorder}
          claim: {object: pvc/footage}
          storage: {object: "storageclass/${namespace}-local"}
          volume: {object: "pv/${namespace}-disk-2"}
          nodes: {nodesFor: deployment/recorder}
        rules:
        - that: >-
            storage.metadata.uid == start.storage.metadata.uid && volume.metadata.uid == start.volume.metadata.uid &&
            !start.volume.spec.exists(key, volume.spec[key] != start.volume.spec[key])
          else: storage-changed
        # Kubernetes marks each side of a binding that it wrote itself.
        - that: >-
            (!has(claim.spec.volumeName) || 'pv.kubernetes.io/bound-by-controller' in claim.metadata.annotations) &&
            (!has(volume.spec.claimRef) || 'pv.kubernetes.io/bound-by-controller' in volume.metadata.annotations)
          else: bound-by-hand
        - that: >-
            app.spec.template.spec.containers.exists(c, c.name == 'server' && c.volumeMounts.exists(m,
              m.mountPath == '/data' && !has(m.subPath) && !has(m.subPathExpr) && !has(m.readOnly) &&
              app.spec.template.spec.volumes.exists(v, v.name == m.name && has(v.persistentVolumeClaim) &&
                v.persistentVolumeClaim.claimName == 'footage' && !has(v.persistentVolumeClaim.readOnly))))
          else: not-mounted
        - {that: claim.spec.storageClassName == storage.metadata.name, else: other-class}
        - {that: "!has(app.spec.template.spec.nodeName)", else: scheduler-skipped}
        - that: nodes.allowed == ['${worker:2}']
          else: wrong-nodes
          with: {found: nodes.allowed}
        - that: "!has(claim.spec.volumeName) || claim.spec.volumeName == volume.metadata.name"
          else: wrong-volume
          with: {found: claim.spec.volumeName}
        - that: "!has(volume.spec.claimRef) || volume.spec.claimRef.uid == claim.metadata.uid"
          else: volume-taken
