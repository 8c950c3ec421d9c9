version: 1
about: {difficulty: medium, minutes: 10, domains: [cka-storage, cka-workloads, cka-troubleshooting]}
restricted: true
needs: {workers: 2, exclusive: true}
permissions:
- {resources: [pods, replicasets.apps, deployments.apps, persistentvolumeclaims, events], verbs: [get, list, watch]}
- {resources: [persistentvolumes, storageclasses.storage.k8s.io, nodes], verbs: [get, list, watch], clusterWide: true}
- {resources: [deployments.apps, deployments.apps/scale], verbs: [get, update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [nodes], verbs: [patch, update], clusterWide: true, optional: true}
start:
- labelNodes: {node: "${worker:1}", labels: {topology.kubernetes.io/zone: zone-b}}
- labelNodes: {node: "${worker:2}", labels: {topology.kubernetes.io/zone: zone-c}}
- apply: start/volumes.yaml
# A claim that comes before its volume is ready waits for the next resync, up to 15 s.
- wait:
    holds:
      observe:
        volume: {object: "pv/${namespace}-disk-1"}
      rules:
      - that: volume.status.phase == 'Available'
- apply: start/release-4.1.yaml
- wait: {ready: deployment/search}
- apply: start/release-4.2.yaml
- wait: settled
symptom: away-from-volume
guards:
  bystanders: ["pv/${namespace}-disk-1"]
steps:
- id: reach-the-disk
  points: 10
  checks:
  - id: beside-its-data
    expect:
      holds:
        observe:
          app: {object: deployment/search}
          claim: {object: pvc/index}
          containers: {environmentOf: deployment/search}
          nodes: {nodesFor: deployment/search}
          first: {object: "node/${worker:1}"}
          second: {object: "node/${worker:2}"}
        rules:
        - that: >-
            ['topology.kubernetes.io/zone', 'kubernetes.io/hostname'].all(key,
              first.metadata.labels[key] == start.first.metadata.labels[key] &&
              second.metadata.labels[key] == start.second.metadata.labels[key])
          else: node-changed
        # Other tasks label Nodes too, so a new label counts only if the template asks for it.
        - that: >-
            [app.spec.template.spec].all(pod, first.metadata.labels.all(key,
              key in start.first.metadata.labels && first.metadata.labels[key] == start.first.metadata.labels[key] ||
              !(has(pod.nodeSelector) && key in pod.nodeSelector) &&
              !(has(pod.affinity) && has(pod.affinity.nodeAffinity) &&
                has(pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution) &&
                pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.exists(term,
                  has(term.matchExpressions) && term.matchExpressions.exists(e, e.key == key)))))
          else: node-changed
        - {that: claim.metadata.uid == start.claim.metadata.uid, else: claim-replaced}
        - that: >-
            app.spec.template.spec.containers.exists(c, c.name == 'server' && c.volumeMounts.exists(m,
              m.mountPath == '/data' && !has(m.subPath) && !has(m.subPathExpr) && !has(m.readOnly) &&
              app.spec.template.spec.volumes.exists(v, v.name == m.name && has(v.persistentVolumeClaim) &&
                v.persistentVolumeClaim.claimName == 'index' && !has(v.persistentVolumeClaim.readOnly))))
          else: not-mounted
        - that: >-
            app.spec.template.metadata.labels.release == '4.2' &&
            containers.filter(c, c.container == 'server' && c.pod == '').all(c, c.env.MAX_RESULTS.value == '50')
          else: not-the-release
        - {that: "!has(app.spec.template.spec.nodeName)", else: scheduler-skipped}
        - {that: "'${worker:1}' in nodes.allowed", else: away-from-volume}
