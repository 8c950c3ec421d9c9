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
- {resources: [nodes], verbs: [patch, update], clusterWide: true, optional: true}
start:
# So that the label of a wrong fix is taken off again.
- labelNodes: {node: "${worker:2}", labels: {"${namespace}/camera": null}}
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
          spare: {object: "pv/${namespace}-disk-1"}
          camera: {object: "node/${worker:2}"}
          nodes:
            nodesFor:
              workload: deployment/recorder
              joining: {twin: {kubernetes.io/hostname: "${worker:1}", kubernetes.io/os: linux}}
        rules:
        - that: >-
            storage.metadata.uid == start.storage.metadata.uid &&
            [[volume, start.volume], [spare, start.spare]].all(pair,
              pair[0].metadata.uid == pair[1].metadata.uid && !pair[1].spec.exists(key, pair[0].spec[key] != pair[1].spec[key]))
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
        # The other worker, were it neither tainted nor cordoned.
        - {that: size(nodes.joining) == 0, else: node-changed}
        # Other tasks label Nodes too, so a new label counts only if the template asks for it.
        - that: >-
            [app.spec.template.spec].all(pod, camera.metadata.labels.all(key,
              key in start.camera.metadata.labels && camera.metadata.labels[key] == start.camera.metadata.labels[key] ||
              !(has(pod.nodeSelector) && key in pod.nodeSelector) &&
              !(has(pod.affinity) && has(pod.affinity.nodeAffinity) &&
                has(pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution) &&
                pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.exists(term,
                  has(term.matchExpressions) && term.matchExpressions.exists(e, e.key == key)))))
          else: node-changed
        - that: "!has(claim.spec.volumeName) || claim.spec.volumeName == volume.metadata.name"
          else: wrong-volume
          with: {found: claim.spec.volumeName}
        - that: "!has(volume.spec.claimRef) || volume.spec.claimRef.uid == claim.metadata.uid"
          else: volume-taken
