version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-storage, ckad-deployment, cka-workloads]}
restricted: true
needs: {workers: 1}
permissions:
- {resources: [pods, replicasets.apps, deployments.apps, persistentvolumeclaims, events], verbs: [get, list, watch]}
- {resources: [persistentvolumes, storageclasses.storage.k8s.io, nodes], verbs: [get, list, watch], clusterWide: true}
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, update, patch]}
- {resources: [pods], verbs: [delete]}
start:
- apply: start/volume.yaml
# A claim that comes before its volume is ready waits for the next resync, up to 15 s.
- wait:
    holds:
      observe:
        volume: {object: "pv/${namespace}-journal"}
      rules:
      - that: volume.status.phase == 'Available'
- apply: start/release-2.0.yaml
- wait: {ready: deployment/ledger}
- apply: start/release-2.1.yaml
- wait: settled
symptom: waits-for-itself
guards:
  bystanders: ["pv/${namespace}-journal"]
steps:
- id: hand-over
  points: 10
  checks:
  # Apart from the next check, whose environment cannot be observed while a claim is unbound.
  - id: same-claim
    expect:
      holds:
        observe:
          app: {object: deployment/ledger}
          claim: {object: pvc/journal}
        rules:
        # A claim's access modes cannot be changed.
        - {that: claim.metadata.uid == start.claim.metadata.uid, else: claim-replaced}
        - that: >-
            app.spec.template.spec.containers.exists(c, c.name == 'server' && c.volumeMounts.exists(m,
              m.mountPath == '/data' && !has(m.subPath) && !has(m.subPathExpr) && !has(m.readOnly) &&
              app.spec.template.spec.volumes.exists(v, v.name == m.name && has(v.persistentVolumeClaim) &&
                v.persistentVolumeClaim.claimName == 'journal' && !has(v.persistentVolumeClaim.readOnly))))
          else: not-mounted
  - id: one-at-a-time
    expect:
      holds:
        observe:
          app: {object: deployment/ledger}
          containers: {environmentOf: deployment/ledger}
        rules:
        - that: >-
            app.spec.template.metadata.labels.release == '2.1' &&
            containers.filter(c, c.container == 'server' && c.pod == '').all(c, c.env.SYNC_EVERY.value == '1s')
          else: not-the-release
        - that: app.spec.replicas == 1
          else: not-one-replica
          with: {found: app.spec.replicas}
        - {that: "!has(app.spec.template.spec.nodeName)", else: scheduler-skipped}
        # Of one pod, less than 100% rounds down to none. Where there is no surge either, the controller takes 0 for 1.
        - that: >-
            app.spec.strategy.type == 'Recreate' || [app.spec.strategy.rollingUpdate].all(update,
              int(string(update.maxSurge).replace('%', '')) == 0 ||
              [string(update.maxUnavailable)].all(n, int(n.replace('%', '')) >= (n.endsWith('%') ? 100 : 1)))
          else: waits-for-itself
