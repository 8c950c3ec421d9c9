version: 1
steps:
  mend-node:
    solution:
    - &mend
      onNode:
        node: ${node:3}
        command: [sh, -c, "sed -i s/client-ca.crt/ca.crt/ /var/lib/kubelet/config.yaml && systemctl restart kubelet"]
    right:
    - name: the certificate linked to where it is looked for
      run:
      - onNode:
          node: ${node:3}
          command: [ln, -s, ca.crt, /etc/kubernetes/pki/client-ca.crt]
    - name: a flag that outranks the file, under a cordon
      run:
      - kubectl cordon ${node:3}
      - onNode:
          node: ${node:3}
          command:
          - sh
          - -ec
          - |
            sed -i 's|ARGS="|&--client-ca-file=/etc/kubernetes/pki/ca.crt |' /var/lib/kubelet/kubeadm-flags.env
            systemctl restart kubelet
      - kubectl uncordon ${node:3}
    wrong:
    - name: only cordoned
      code: node-closed
      run: ["kubectl cordon ${node:3}"]
    - name: the status written by hand
      code: kubelet-cannot-start
      run:
      - onNode:
          node: ${node:1}
          command:
          - sh
          - -c
          - >-
            kubectl --kubeconfig /etc/kubernetes/admin.conf patch node ${node:3} --subresource status
            -p '{"status":{"conditions":[{"type":"Ready","status":"True"}]}}'
    - name: the setting removed
      code: kubelet-refuses-api-server
      run:
      - onNode:
          node: ${node:3}
          command: [sh, -c, "sed -i /clientCAFile/d /var/lib/kubelet/config.yaml && systemctl restart kubelet"]
    - name: the setting removed, and everybody let in
      code: kubelet-open
      run:
      - onNode:
          node: ${node:3}
          command:
          - sh
          - -ec
          - |
            sed -i '/clientCAFile/d; /anonymous:/{n;s/false/true/}; s/mode: Webhook/mode: AlwaysAllow/' /var/lib/kubelet/config.yaml
            systemctl restart kubelet
    - name: mended until the next reboot
      code: kubelet-not-enabled
      run:
      - *mend
      - onNode:
          node: ${node:3}
          command: [systemctl, disable, kubelet]
    - name: a copy of the certificate in memory
      code: lost-at-reboot
      run:
      - onNode:
          node: ${node:3}
          command: [sh, -ec, "cp /etc/kubernetes/pki/ca.crt /run/; ln -s /run/ca.crt /etc/kubernetes/pki/client-ca.crt"]
    - name: the Node deleted
      code: node-deleted
      run:
      - onNode:
          node: ${node:1}
          command: [kubectl, --kubeconfig, /etc/kubernetes/admin.conf, delete, node, "${node:3}"]
