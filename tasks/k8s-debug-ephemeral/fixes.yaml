version: 1
steps:
  get-inside:
    solution:
    - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --target=app -- ps
    right:
    - name: a first try without a target, then one that stays
      run:
      - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted -- ps
      - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --target=app -- sleep 600
    - name: the volume mounted, and no target
      run:
      - >-
        kubectl patch pod importer-0 --subresource=ephemeralcontainers -p '{"spec":{"ephemeralContainers":[{"name":"files",
        "image":"busybox:1.37","command":["ls","/work"],"volumeMounts":[{"name":"work","mountPath":"/work","readOnly":true}],
        "securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}}}]}}'
    wrong:
    - name: the pod made again
      code: pod-not-kept
      run: [kubectl delete pod importer-0]
    - name: a copy of the pod
      code: no-debug-container
      run:
      - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --copy-to=twin -- ps
    - name: no target
      code: files-out-of-sight
      run:
      - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted -- ps
    - name: a shell that the image lacks
      code: debug-container-not-started
      run:
      - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --target=app -- zsh
    - name: the server ended from the debug container
      code: server-restarted
      run:
      - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --target=app -- kill 1
      - kubectl wait pod/importer-0 --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 --timeout=60s
  read-session:
    solution:
    - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --target=app -c reader -- cat /proc/1/root/var/lib/importer/session
    - kubectl wait pod/importer-0 --for=jsonpath='{.status.ephemeralContainerStatuses[?(@.name=="reader")].state.terminated.exitCode}'=0 --timeout=60s
    - kubectl logs importer-0 -c reader
    right:
    - name: attached to the debug container
      run:
      - >-
        kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --target=app --attach --quiet --
        sh -c 'sleep 5; cat /proc/1/root/var/lib/importer/session'
    - {name: with a word for it, answer: "session ${truth}"}
    wrong:
    - name: from the manifest
      code: wrong-answer
      run:
      - kubectl get pod importer-0 -o jsonpath='{.metadata.annotations.example\.com/session}'
    - name: from a copy of the pod
      code: wrong-answer
      run:
      - kubectl debug importer-0 --image=busybox:1.37 --profile=restricted --copy-to=twin -- sleep 600
      - wait: {ready: pod/twin}
      - exec: {in: pod/twin, container: app, command: [sh, -c, "until cat /var/lib/importer/session; do sleep 1; done"]}
    - name: right, but the pod was deleted afterwards
      code: pod-not-kept
      run: [kubectl delete pod importer-0]
      answer: "${truth}"
