version: 1
about: {difficulty: medium, minutes: 12, domains: [cka-troubleshooting, cka-architecture]}
restricted: true
needs: {realNodes: true, nodeShell: true}
permissions:
- {resources: [replicasets.apps, pods/log], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, delete]}
- {resources: [deployments.apps], verbs: [get, list, watch, update, patch]}
- {resources: [nodes, pods, pods/log, events, leases.coordination.k8s.io], verbs: [get, list, watch], clusterWide: true}
start:
- apply: start/release-1.yaml
- wait: {ready: deployment/invoices}
- onNode:
    node: ${node:1}
    command:
    - sh
    - -ec
    - |
      sed -i 's/^\( *\)- --leader-elect=true$/&\n\1- --profilling=false/' /etc/kubernetes/manifests/kube-scheduler.yaml
      grep -q -- --profilling /etc/kubernetes/manifests/kube-scheduler.yaml
# The kubelet starts the new pod only once the old one has ended.
# `exited` is a quick failure of the manifest as it is now, and not an end that a node's restart or a lost Lease brought.
- wait:
    holds:
      observe:
        scheduler: &scheduler
          onNode:
            node: ${node:1}
            command:
            - sh
            - -c
            - |
              get() { kubectl --kubeconfig /etc/kubernetes/admin.conf --request-timeout 5s get --raw "$1"; }
              cd /etc/kubernetes/manifests || exit
              files=$(grep -lsE '^[^#]*image"?: .*/kube-scheduler' -- *)
              for file in $files; do
                echo "file=$file"
                grep -qE '^[^#]*--profilling' "$file" && echo unknown-flag
                grep -qE '^[^#]*--leader-elect=false' "$file" && echo no-election
                grep -qE '^[^#]*(admin|controller-manager|kubelet)[.]conf' "$file" && echo other-account
                written=$(date -r "$file" +%s)
              done
              get /api/v1/pods | jq -r --arg own "kube-scheduler-$(hostname)" --arg written "$written" '
                def since_written: (.[:19] + "Z" | fromdate) >= ($written | tonumber);
                .items[] | select(.metadata.deletionTimestamp == null and any(.spec.containers[]; .image | test("/kube-scheduler")))
                | if .metadata.annotations["kubernetes.io/config.mirror"] == null then "other=" + .metadata.name
                  elif .metadata.name == $own and (.metadata.annotations["kubernetes.io/config.seen"] | since_written) then
                    first(.status.containerStatuses[]? | select(.state.running == null) | .state.terminated // .lastState.terminated
                      | select(.exitCode == 1 and (.startedAt | since_written) and (.finishedAt | fromdate) - (.startedAt | fromdate) < 10)
                      | "exited")
                  else empty end' 2>/dev/null
              get /apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler | jq -r --arg node "$(hostname)_" '
                .spec | select((.holderIdentity // "" | startswith($node)) and now - (.renewTime[:19] + "Z" | fromdate) < 15)
                | "lease-fresh"'
      rules:
      - that: scheduler.output.contains('exited') && !scheduler.output.contains('lease-fresh')
- apply: start/release-2.yaml
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/invoices}
      rules:
      - that: size(pods) == 2
symptom: scheduler-cannot-start
guards:
  # A scheduler that has just been mended needs longer than this guard waits for a pod. The check `released` stands in.
  lift: {deployment/invoices: [rollout]}
steps:
- id: mend-scheduling
  points: 10
  checks:
  - id: scheduler
    expect:
      holds:
        observe:
          invoices: {object: deployment/invoices}
          scheduler: *scheduler
        rules:
        - that: >-
            !has(invoices.spec.template.spec.nodeName) && invoices.spec.template.spec.schedulerName == 'default-scheduler'
          else: scheduler-bypassed
        - that: size(scheduler.output.split('\n').filter(w, w.startsWith('file='))) <= 1 && !scheduler.output.contains('other=')
          else: second-scheduler
          with:
            found: scheduler.output.split('\n').filter(w, w.contains('=')).map(w, w.split('=')[1])
        - that: scheduler.output.contains('file=')
          else: scheduler-missing
        - that: "!scheduler.output.contains('other-account')"
          else: other-credentials
        - that: >-
            !scheduler.output.contains('unknown-flag') &&
            (!scheduler.output.contains('exited') || scheduler.output.contains('lease-fresh'))
          else: scheduler-cannot-start
        - that: scheduler.output.contains('lease-fresh')
          else: lease-not-renewed
          within: 60
          hopelessIf: scheduler.output.contains('no-election')
  - id: released
    expect:
      holds:
        observe:
          invoices: {object: deployment/invoices}
        rules:
        - that: >-
            invoices.spec.template.spec.containers.exists(c, c.env.exists(e, e.name == 'RELEASE' && e.value == '2'))
          else: release-undone
        - that: >-
            invoices.status.observedGeneration == invoices.metadata.generation &&
            [invoices.status.replicas, invoices.status.updatedReplicas, invoices.status.readyReplicas].all(n, n == invoices.spec.replicas)
          else: release-unfinished
          within: 90
  - id: new-pod
    expect:
      drill:
        do:
        - apply: drill/pod.yaml
        observe:
          pods: {objects: {kind: pod, name: newcomer}}
        eventually:
        - that: pods.exists(p, has(p.spec.nodeName))
          else: new-pod-pending
        within: 30
