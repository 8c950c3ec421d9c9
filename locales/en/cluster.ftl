## Errors

cluster-error-none = There is no practice cluster. Run `k8s-practice start TASK` or `k8s-practice cluster up`.
cluster-error-no-context = kubectl has no current context, and there is no practice cluster. Name a cluster with
    --context.
cluster-error-deleted = The practice cluster { $name } has been deleted. Run `k8s-practice start TASK` to make a new
    one.
cluster-error-hung = The cluster runs, but its API server does not answer: { $detail }. Run `k8s-practice cluster
    repair`.
cluster-error-part-exited = { $part } exited as it started: { $detail }. Its log is { $log }; `k8s-practice doctor`
    checks this machine. If the cluster has worked before, run `k8s-practice cluster repair`.
cluster-error-no-engine = kind needs Docker or Podman, and neither can be used: { $detail }. Install or start one.
cluster-error-engine-stopped = { $engine } runs the practice cluster, and does not answer: { $detail }. Start it, then
    try again.
cluster-error-no-node-image = The node image { $image } cannot be had: { $detail }. Where no registry can be reached,
    build one with `just node-image` in a checkout of k8s-practice, and name it with --node-image.
cluster-error-kind-failed = kind could not make the cluster: { $detail }. All that it printed is in { $log }.
cluster-error-or-embedded = { $message } `--cluster embedded` needs no engine and no image.
cluster-error-not-ours-to-stop = The cluster of context { $context } is not k8s-practice's to stop. `k8s-practice
    cluster down` lets go of it.
cluster-error-not-pinned = Kubernetes { $release } is not pinned. Pick another with --kubernetes.
cluster-detail-no-output = it printed nothing
cluster-detail-no-port = no port on 127.0.0.1 can be listened on
cluster-awaited-end = { $part } to end
cluster-awaited-start = { $part } to start
cluster-advice-elsewhere = If it was started in another container or as another user, run this command there.
cluster-advice-log = See its log in the cluster's folder.
cluster-advice-status = See `k8s-practice cluster status`.
cluster-wait-hopeless = it waits for `{ $code }`, which cannot come true{ $why }
cluster-wait-unmet = `{ $code }` did not come true{ $why }.

## Notes

cluster-note-replaced = Cluster { $name } has been deleted, so a new one takes its place.
cluster-note-left = These namespaces may be left on the cluster: { $namespaces }. { $problem }
cluster-note-port-moved = Another program has taken the cluster's port, so it moves to { $port }.
cluster-note-starting = Starting Kubernetes { $release }

## The results of `cluster`

cluster-target = context { $context }
cluster-label-name = Cluster
cluster-label-kind = Kind
cluster-label-image = Node image
cluster-label-context = Context
cluster-label-prefix = Prefix
cluster-label-families = IP families
cluster-label-server = Server
cluster-state = { $state }
cluster-on-engine = { $kind } on { $engine }
cluster-unknown = unknown
cluster-column-node = NODE
cluster-column-zone = ZONE
cluster-column-ready = READY
cluster-kubelet-simulated = simulated
cluster-kubelet-real = real
cluster-next-absent = There is no practice cluster. `k8s-practice cluster up` makes one.
cluster-next-stopped = Your work is kept. `k8s-practice cluster up` starts it again, as does any command that needs it.
cluster-next-deleted = `k8s-practice cluster up` makes a new one.
cluster-released = k8s-practice no longer uses the cluster of context { $context }.
cluster-removed = Cluster { $name } and its context are gone.
cluster-nothing-to-remove = There is no practice cluster.
cluster-context-restored = kubectl uses context { $context } again.

## What the cluster could not do

request-start = be started
request-heartbeat = take a heartbeat
request-remove-fleet = remove the fleet's node
request-register-node = register a simulated node
request-lease = read a node's Lease
request-canary = show that its controllers work
request-repair = be repaired
