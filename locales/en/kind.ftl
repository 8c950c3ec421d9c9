engine-waking = Waiting for the container engine to wake
engine-asked-for = { $variable } asks for { $reason }
engine-unknown = { $variable } is `{ $value }`. Set it to docker or podman, or unset it.
engine-is-another = it is not { $engine }, but says `{ $version }`
engine-rootless-needs-v2 = it is rootless, and kind then needs cgroup v2
engine-rootless-needs-delegation = it is rootless, and kind then needs `Delegate=yes` on systemd's user@.service

kind-making = Making kind cluster { $name } on { $engine }. This takes about a minute, once.
kind-stage-nodes = kind: Preparing nodes
kind-stage-control-plane = kind: Starting the control plane
kind-stage-workers = kind: Joining worker nodes
kind-waiting = Waiting for the nodes, kube-proxy and DNS
kind-restarting = Starting cluster { $name } again
kind-stopping = Stopping cluster { $name }
kind-deleting = Deleting kind cluster { $name }
kind-engine-gone = { $engine } is not on PATH, so the containers of cluster { $name } are left, if it still has them.
kind-ipv4-only = { $engine } cannot give the nodes IPv6, so the cluster will have IPv4 only.
kind-again-slow = The nodes were too slow for kind, as happens on a busy machine. Trying again ({ $tries } of { $most }).
kind-again-port = Another program took the port that kind had picked. Trying again ({ $tries } of { $most }).
kind-action-kindnet = lift the limits of kindnet

# A cause stands inside a longer message, so it has no full stop.
kind-cause-busy = the nodes were too slow each time, as happens on a busy machine. Close other programs, or give the engine's virtual machine more CPUs, and try again
kind-cause-journal = it saw no node boot. Podman logs to the journal, which kind may be unable to read: set `log_driver = "k8s-file"` under `[containers]` in ~/.config/containers/containers.conf, inside the virtual machine if there is one. If that does not help, the machine is too busy
kind-cause-port-taken = each port that it picked on 127.0.0.1 was taken. Restart the engine, and try again
kind-cause-cgroup-v1 = this kubelet does not run on cgroup v1. Switch the engine's machine to cgroup v2, or use a node image of Kubernetes 1.34 or earlier
kind-cause-node-ended = a node ended as it booted, with the words `{ $words }`
kind-cause-command = a command failed
kind-cause-none = it gave no reason
kind-too-long = it did not finish in { $minutes } minutes
kind-short-of-inotify = the engine's machine has run out of inotify instances or watches. Run `sudo sysctl fs.inotify.max_user_instances=512` and `sudo sysctl fs.inotify.max_user_watches=524288` there (`colima ssh` or `podman machine ssh` leads into a virtual one), or stop other clusters
kind-short-of-disk = a disk is full. Free about 5 GB, here and in the engine's virtual machine if it has one; `{ $program } system df` shows what the engine keeps
kind-said-and-advice = { $said }. That is, { $advice }
pull-limited = the registry's limit on pulls is reached. Sign in with `{ $program } login`, give the engine a mirror, or load a bundle with `k8s-practice bundle load FILE`
pull-denied = the registry does not have it, or not for you. Check the name, and sign in with `{ $program } login`
pull-untrusted = the engine does not trust the certificate. Behind a proxy that reads TLS, give the engine that proxy's authority
pull-unreachable = the registry cannot be reached. Check the network and the engine's own proxy settings, or load a bundle with `k8s-practice bundle load FILE`
pull-only-local = { $engine } has no such image
kind-because-no-image = the course's image { $image } cannot be had ({ $detail })

kind-pulling = Pulling { $image } (once)
kind-loading = Loading { $image } into the nodes
kind-no-image = The image { $image } cannot be had: { $detail }.
kind-image-not-copied = The image { $image } could not be copied: { $detail }.
kind-cgroup-v1 = { $engine } runs on cgroup v1, where the kubelet of Kubernetes { $release } refuses to start. Use a node image of 1.34 or earlier, or switch that machine to cgroup v2: on WSL with `wsl --update`, and elsewhere by booting with `systemd.unified_cgroup_hierarchy=1`.
kind-not-walled = The cluster could not keep learners' pods from node { $node }: { $detail }. See `k8s-practice cluster status`.

kind-not-ready = Gave up waiting for { $what }. { $advice }
kind-late-server = the API server
kind-late-node = node { $name }
kind-late-pod = pod { $name } in namespace { $namespace }
kind-start-over = Run `k8s-practice cluster down` and start again.
kind-likely = By the nodes' logs, { $cause }.
kind-slow = This takes longer than usual. { $advice }
