version: 1
steps:
  build:
    solution: [kubectl apply -f fixes/pod.yaml]
    right:
    - {name: the helper as a native sidecar, run: [kubectl create -f fixes/native.yaml]}
    - name: from kubectl run, with a shell and a volume in memory
      run:
      - >-
        kubectl run orders --image busybox:1.37 --overrides
        '{"spec":{"terminationGracePeriodSeconds":1,"volumes":[{"name":"v","emptyDir":{"medium":"Memory"}}],"containers":[{"name":"shipper","image":"busybox:1.37","args":["sleep","3600"],"volumeMounts":[{"name":"v","mountPath":"/input/","readOnly":true}]},{"name":"shop","image":"busybox:1.37","command":["/bin/sh","-c"],"args":["sleep 3600"],"volumeMounts":[{"name":"v","mountPath":"/var/log/orders/"}]}]}}'
    wrong:
    - {name: a plain init container, code: no-helper, run: [kubectl create -f fixes/init.yaml]}
    - {name: a helper with no command, code: other-program, run: [kubectl create -f fixes/no-command.yaml]}
    - {name: both read-only, code: cannot-write, run: [kubectl create -f fixes/both-read.yaml]}
    - {name: a volume each, code: not-shared, run: [kubectl create -f fixes/two-volumes.yaml]}
    - {name: only a folder of the volume, code: not-shared, run: [kubectl create -f fixes/sub-path.yaml]}
    - {name: a read-only root in place of the mount, code: helper-writes, run: [kubectl create -f fixes/root.yaml]}
    - {name: a variable from a missing Secret, code: pod-not-started, run: [kubectl create -f fixes/stuck.yaml]}
