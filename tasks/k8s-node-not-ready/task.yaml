version: 1
about: {difficulty: medium, minutes: 12, domains: [cka-troubleshooting, cka-architecture]}
restricted: true
needs: {realNodes: true, nodeShell: true, nodes: 3, workers: 2}
permissions:
- {resources: [replicasets.apps, pods/log], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, delete]}
- {resources: [deployments.apps], verbs: [get, list, watch, update, patch]}
- {resources: [pods, events, leases.coordination.k8s.io], verbs: [get, list, watch], clusterWide: true}
- {resources: [nodes], verbs: [get, list, watch, update, patch], clusterWide: true}
start:
- onNode:
    node: ${node:3}
    command:
    - sh
    - -ec
    - |
      rm -rf /etc/kubernetes/pki/client-ca.crt
      sed -i 's|\(clientCAFile: \).*|\1/etc/kubernetes/pki/client-ca.crt|' /var/lib/kubelet/config.yaml
      grep -q client-ca.crt /var/lib/kubelet/config.yaml
      systemctl restart kubelet
# What the node controller would write 50 s later.
- onNode:
    node: ${node:1}
    command:
    - sh
    - -ec
    - |
      status=$(jq -n '{status: {conditions: [{
        type: ("Ready", "MemoryPressure", "DiskPressure", "PIDPressure"), status: "Unknown", lastTransitionTime: (now | todate),
        reason: "NodeStatusUnknown", message: "Kubelet stopped posting node status."}]}}')
      kubectl --kubeconfig /etc/kubernetes/admin.conf patch node ${node:3} --subresource status -p "$status"
- wait:
    holds:
      observe:
        node: {object: "node/${node:3}"}
      rules:
      - that: node.spec.taints.exists(t, t.key == 'node.kubernetes.io/unreachable')
- apply: start/all.yaml
- wait:
    holds:
      observe:
        pods: {podsOf: deployment/scanner}
      rules:
      - that: pods.exists(p, p.status.conditions.exists(c, c.type == 'PodScheduled'))
symptom: kubelet-cannot-start
guards:
  # A node that has just been mended needs longer than these guards wait for it. The check `scanner` stands in.
  lift: {deployment/scanner: [rollout, nextPod]}
steps:
- id: mend-node
  points: 10
  checks:
  - id: node
    expect:
      holds:
        observe:
          nodes: {objects: {kind: node, name: "${node:3}"}}
          # From the files under /etc and /var alone, since those are what a reboot leaves.
          service:
            onNode:
              node: ${node:3}
              command:
              - sh
              - -c
              - |
                flag() {
                  grep -hsv '^ *#' /etc/systemd/system/kubelet.service /etc/systemd/system/kubelet.service.d/*.conf \
                    /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet |
                    grep -oE -- "--$1[= ][^ \"']+" | sed -n '$s/^[^= ]*.//p'
                }
                cd /var/lib/kubelet || exit
                ca=$(flag client-ca-file)
                [ -n "$ca" ] || ca=$(sed -n "s/^ *clientCAFile: *[\"']\?\([^ \"']*\).*/\1/p" "$(flag config)")
                [ -z "$ca" ] || [ -s "$ca" ] || echo file-missing
                for file in "$ca" "$(flag config)"; do
                  case "$file $(realpath -q "$file")" in /run/* | /tmp/* | /dev/* | *" /run/"* | *" /tmp/"* | *" /dev/"*) echo fleeting ;; esac
                done
                case $(systemctl is-active kubelet) in inactive | failed) ;; *) echo started ;; esac
                [ "$(systemctl is-enabled kubelet)" != enabled ] || echo enabled
          kubelet:
            onNode:
              node: ${node:1}
              command:
              - sh
              - -c
              - |
                get() { kubectl --kubeconfig /etc/kubernetes/admin.conf --request-timeout 5s get --raw "$1" 2>&1; }
                get /apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/${node:3} |
                  jq -r 'select(now - (.spec.renewTime[:19] + "Z" | fromdate) < 30) | "lease-fresh"' 2>/dev/null
                if config=$(get /api/v1/nodes/${node:3}/proxy/configz); then
                  printf %s "$config" | jq -r '.kubeletconfig | "answers",
                    (select(.authentication.anonymous.enabled or .authorization.mode != "Webhook") | "open")'
                else
                  case $config in *Unauthorized* | *Forbidden* | *"logged in"*) echo refuses ;; esac
                fi
        rules:
        - that: nodes.exists(n, n.metadata.uid == start.nodes[0].metadata.uid)
          else: node-deleted
        - that: >-
            !nodes.exists(n, has(n.spec.unschedulable) || has(n.spec.taints) && n.spec.taints.exists(t,
              t.effect != 'PreferNoSchedule' && !t.key.startsWith('node.kubernetes.io/')))
          else: node-closed
        - that: "!service.output.contains('file-missing')"
          else: kubelet-cannot-start
        - that: service.output.contains('started')
          else: kubelet-stopped
        - that: service.output.contains('enabled')
          else: kubelet-not-enabled
        - that: "!service.output.contains('fleeting')"
          else: lost-at-reboot
        - that: "!kubelet.output.contains('open')"
          else: kubelet-open
        - that: "!kubelet.output.contains('refuses')"
          else: kubelet-refuses-api-server
          within: 3
        - that: kubelet.output.contains('lease-fresh') && kubelet.output.contains('answers')
          else: kubelet-silent
          within: 40
        - that: nodes.all(n, n.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True'))
          else: node-not-ready
          within: 60
  - id: scanner
    expect:
      holds:
        observe:
          scanner: {object: deployment/scanner}
        rules:
        - that: scanner.spec.template.spec.nodeSelector == start.scanner.spec.template.spec.nodeSelector
          else: scanner-moved
        - that: >-
            scanner.status.observedGeneration == scanner.metadata.generation &&
            [scanner.status.replicas, scanner.status.updatedReplicas, scanner.status.readyReplicas].all(n, n == scanner.spec.replicas)
          else: scanner-not-ready
          within: 90
  - id: new-pod
    expect:
      drill:
        do:
        - apply: drill/pod.yaml
        observe:
          pods: {objects: {kind: pod, name: newcomer}}
        eventually:
        - that: pods.exists(p, p.status.phase == 'Running')
          else: new-pod-not-run
        within: 50
