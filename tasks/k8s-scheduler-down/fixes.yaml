version: 1
steps:
  mend-scheduling:
    solution:
    - &mend
      onNode:
        node: ${node:1}
        command: [sed, -i, s/--profilling=/--profiling=/, /etc/kubernetes/manifests/kube-scheduler.yaml]
    right:
    - name: the flag removed, and the waiting pod deleted
      run:
      - onNode:
          node: ${node:1}
          command: [sed, -i, /--profilling/d, /etc/kubernetes/manifests/kube-scheduler.yaml]
      - kubectl delete pods --field-selector status.phase=Pending
    - name: the manifest taken out of the folder, mended and put back
      run:
      - onNode:
          node: ${node:1}
          command:
          - sh
          - -ec
          - |
            mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/
            sleep 2
            sed -i s/--profilling=/--profiling=/ /tmp/kube-scheduler.yaml
            mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/
    wrong:
    - name: the pods put on a node by name
      code: scheduler-bypassed
      run:
      - kubectl patch deploy invoices -p '{"spec":{"template":{"spec":{"nodeName":"${node:2}"}}}}'
    - name: the mirror pod deleted
      code: scheduler-cannot-start
      run:
      - onNode:
          node: ${node:1}
          command: [kubectl, --kubeconfig, /etc/kubernetes/admin.conf, -n, kube-system, delete, pod, "kube-scheduler-${node:1}", --wait=false]
    - name: a second scheduler beside the broken one
      code: second-scheduler
      run:
      - onNode:
          node: ${node:1}
          command:
          - sh
          - -ec
          - |
            cd /etc/kubernetes/manifests
            sed '/--profilling/d; s/name: kube-scheduler$/name: spare-scheduler/; s/10259/10260/' kube-scheduler.yaml |
              sed 's/^\( *\)- --leader-elect=true$/&\n\1- --secure-port=10260/' >spare-scheduler.yaml
    - name: a backup left where the kubelet reads it
      code: second-scheduler
      run:
      - onNode:
          node: ${node:1}
          command: [sed, -i.bak, s/--profilling=/--profiling=/, /etc/kubernetes/manifests/kube-scheduler.yaml]
    - name: another flag that it does not know
      code: scheduler-cannot-start
      run:
      - onNode:
          node: ${node:1}
          command: [sed, -i, s/--profilling=/--enable-profiling=/, /etc/kubernetes/manifests/kube-scheduler.yaml]
    - name: the administrator's kubeconfig as well
      code: other-credentials
      run:
      - onNode:
          node: ${node:1}
          command: [sed, -i, "/--profilling/d; s,path: /etc/kubernetes/scheduler.conf,path: /etc/kubernetes/admin.conf,", /etc/kubernetes/manifests/kube-scheduler.yaml]
    - name: the election switched off as well
      code: lease-not-renewed
      run:
      - onNode:
          node: ${node:1}
          command: [sed, -i, "/--profilling/d; s/--leader-elect=true/--leader-elect=false/", /etc/kubernetes/manifests/kube-scheduler.yaml]
